"""Tables and graphs, in and out."""

from socialsim.exchange.cells import unescape_cell
from socialsim.exchange.csv_writing import write_csv
from socialsim.exchange.graph_writing import Snapshot, write_gexf, write_graphml
from socialsim.exchange.importing import import_scene
from socialsim.exchange.network import ContactLog, Network
from socialsim.exchange.reading import read_contacts, read_network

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
