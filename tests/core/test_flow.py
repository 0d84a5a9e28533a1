import pytest

from gridkit.view import flow_control


@pytest.mark.parametrize(("size", "bytes_a_second"), [(3_000, 10**6), (300_000, 10**6)])
def test_lag_on_a_narrow_line_stays_short(monkeypatch, size, bytes_a_second):
    """A minute at 60 frames a second, over a line with a round trip of 150 ms."""
    gate, now, line_free, receipts, lags = flow_control.FlowControl(), 1.0, 0.0, [], []
    monkeypatch.setattr(flow_control.time, "monotonic", lambda: now)
    for _ in range(3_600):
        now += 1 / 60
        while receipts and receipts[0][1] <= now:
            gate.received(*receipts.pop(0))
        if gate.is_open():
            line_free = max(line_free, now) + size / bytes_a_second
            lags.append(line_free - now)
            if receipt := gate.sent(size):
                receipts.append((receipt, line_free + 0.15))
    assert len(lags) >= 0.8 * min(3_600, 60 * bytes_a_second / size)
    assert max(lags[len(lags) // 2 :]) < 1.5
