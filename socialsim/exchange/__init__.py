"""Tables and graphs, in and out."""

from socialsim.exchange.cells import unescape_cell
from socialsim.exchange.importing import import_scene
from socialsim.exchange.network import ContactLog, Network
from socialsim.exchange.reading import read_contacts, read_network
from socialsim.exchange.writing import Snapshot, write_csv, write_gexf, write_graphml

__all__ = [
    "ContactLog",
    "Network",
    "Snapshot",
    "import_scene",
    "read_contacts",
    "read_network",
    "unescape_cell",
    "write_csv",
    "write_gexf",
    "write_graphml",
]
