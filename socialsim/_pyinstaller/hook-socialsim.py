"""Bundle the scenes, and the other files that the package reads."""

from PyInstaller.utils.hooks import collect_data_files  # type: ignore

datas = collect_data_files("socialsim")
