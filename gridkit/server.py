"""A setting for Jupyter Server that makes games answer keys sooner. See docs/performance.md."""

from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection


class NoDelayConnection(ZMQChannelsWebsocketConnection):
    """A kernel's websocket with Nagle's algorithm off, so that a small message does not wait."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()
