import type { BoardTile, FaceSet } from "../../ipc/bindings.ts";
import type { Dictionary } from "../../shared/i18n/en/index.ts";
import { faceName } from "../../shared/i18n/text.ts";
import type { StageLabels } from "../../stage/labels.ts";
import { countOutOfSight } from "../../stage/look.ts";

export function stageLabels({ game, sight: words }: Dictionary, faces: FaceSet): StageLabels {
  // Words must give away no face that the picture hides.
  const nameOf = ({ kind, sight }: BoardTile) =>
    kind !== null && sight?.readable ? faceName(faces, kind) : words.unknownFace;
  return {
    board: game.board,
    holdingRow: game.holdingRow,
    tray: game.tray,
    coveredTiles: words.coveredTiles,
    faceName: (kind) => faceName(faces, kind),
    freeTile: (kind, height) => words.onPile(faceName(faces, kind), height),
    coveredTile: (tile, blockers) =>
      blockers ? words.underFew(nameOf(tile), blockers.map(nameOf)) : words.underMany(nameOf(tile)),
    look: (look) => ({
      title: words.onPile(nameOf(look.tile), look.tile.sight?.height ?? 1),
      detail: (look.tile.free ? words.frees : words.under)(look.related.length, countOutOfSight(look)),
    }),
  };
}
