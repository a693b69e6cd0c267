"""A client for Hapwhite servers. The answers' types are in `hapwhite_client.shapes`."""

from hapwhite_client._async import AsyncClient
from hapwhite_client._bid_strength import BidStrength, measure_bids
from hapwhite_client._bot import Bot
from hapwhite_client._client import Client
from hapwhite_client._dye_strength import DyeStrength, measure_dyes
from hapwhite_client._dyeing import play_isinglass
from hapwhite_client._errors import ApiError, Unreachable
from hapwhite_client._table import Table

__all__ = [
    "ApiError",
    "AsyncClient",
    "BidStrength",
    "Bot",
    "Client",
    "DyeStrength",
    "Table",
    "Unreachable",
    "measure_bids",
    "measure_dyes",
    "play_isinglass",
]
