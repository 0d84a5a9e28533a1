"""A slow or broken network between the browser and a server, all on loopback."""

import asyncio
import contextlib
import threading


class Proxy:
    def __init__(self, port, round_trip=0.0):
        self.round_trip = round_trip
        self._target, self._is_cut, self._writers = port, False, set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._server = self._do(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    def _do(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _connect(self, reader, writer):
        with contextlib.suppress(OSError, asyncio.CancelledError):
            if not self._is_cut:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
                self._writers |= {writer, far_writer}
                await asyncio.gather(
                    self._carry(reader, far_writer), self._carry(far_reader, writer)
                )
        writer.close()

    async def _carry(self, reader, writer):
        line = asyncio.Queue()

        async def deliver():
            while True:
                due, data = await line.get()
                await asyncio.sleep(max(0, due - self._loop.time()))
                if not data or writer.is_closing():
                    return writer.close()
                writer.write(data)

        delivery = asyncio.create_task(deliver())
        with contextlib.suppress(OSError):
            while data := await reader.read(1 << 18):
                line.put_nowait((self._loop.time() + self.round_trip / 2, data))
        line.put_nowait((0, b""))
        await delivery

    def cut(self, is_cut=True):
        async def drop():
            self._is_cut = is_cut
            while is_cut and self._writers:
                self._writers.pop().transport.abort()

        self._do(drop())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        async def finish():
            self._server.close()
            others = asyncio.all_tasks() - {asyncio.current_task()}
            for task in others:
                task.cancel()
            await asyncio.gather(*others, return_exceptions=True)

        self.cut()
        self._do(finish())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
