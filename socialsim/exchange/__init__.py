"""Tables and graphs, in and out."""

from socialsim.exchange.cells import csv_line, escape_cell, unescape_cell
from socialsim.exchange.importing import import_scene
from socialsim.exchange.network import Account, Contact, ContactLog, Network, NetworkTie
from socialsim.exchange.options import ReadOptions
from socialsim.exchange.reading import read_contacts, read_network
from socialsim.exchange.writing import Snapshot, write_csv, write_gexf, write_graphml

__all__ = [
    "Account",
    "Contact",
    "ContactLog",
    "Network",
    "NetworkTie",
    "ReadOptions",
    "Snapshot",
    "csv_line",
    "escape_cell",
    "import_scene",
    "read_contacts",
    "read_network",
    "unescape_cell",
    "write_csv",
    "write_gexf",
    "write_graphml",
]
