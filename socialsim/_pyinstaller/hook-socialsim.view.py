"""Bundle the view's font if it is installed. The view looks it up without importing it."""

from importlib.util import find_spec

from PyInstaller.utils.hooks import collect_data_files  # type: ignore

_FONT = "font_source_sans_pro"

if find_spec(_FONT):
    hiddenimports = [_FONT]
    datas = collect_data_files(_FONT, includes=["**/*-Regular.ttf", "**/*-Semibold.ttf"])
