"""A small window that offers one file to be dragged, as a file manager would: drag_source.py FILE"""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0"})
from gi.repository import Gdk, Gtk

uri = Path(sys.argv[1]).as_uri()
icon = Gtk.Button(label="File")
icon.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
icon.drag_source_add_uri_targets()
icon.connect("drag-data-get", lambda _icon, _drag, data, *_: data.set_uris([uri]))

window = Gtk.Window(child=icon, default_width=100, default_height=100)
window.move(0, 0)
window.show_all()
Gtk.main()
