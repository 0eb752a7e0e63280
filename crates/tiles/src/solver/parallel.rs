use std::sync::OnceLock;
use std::thread;

/// Splits the items into a run for each thread, and gives the runs' results in order.
pub fn in_parallel<T: Sync, R: Send + Sync>(
    items: &[T],
    threads: usize,
    job: impl Fn(&[T]) -> R + Sync,
) -> Vec<R> {
    if threads == 1 {
        return vec![job(items)];
    }
    let runs = items.chunks(items.len().div_ceil(threads));
    let runs = Vec::from_iter(runs.map(|run| (run, OnceLock::new())));
    on_threads(runs.len(), &|at| {
        let (run, result) = &runs[at];
        result.get_or_init(|| job(run));
    });
    runs.into_iter().filter_map(|(_, result)| result.into_inner()).collect()
}

/// Does the jobs with these numbers at once. It is not generic, since threads take much code.
fn on_threads(count: usize, job: &(dyn Fn(usize) + Sync)) {
    thread::scope(|scope| {
        for at in 1..count {
            if thread::Builder::new().spawn_scoped(scope, move || job(at)).is_err() {
                job(at);
            }
        }
        job(0);
    });
}
