"""An extension of Jupyter Server that makes games answer keys sooner. See docs/performance.md."""

from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

_SETTING = "kernel_websocket_connection_class"


class NoDelayConnection(ZMQChannelsWebsocketConnection):
    """A kernel's websocket with Nagle's algorithm off, so that a small message does not wait."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    """Use `NoDelayConnection`, unless the server has chosen another kind, as a gateway does."""
    if server.web_app.settings[_SETTING] is ZMQChannelsWebsocketConnection:
        server.web_app.settings[_SETTING] = NoDelayConnection
