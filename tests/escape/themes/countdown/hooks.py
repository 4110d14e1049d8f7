def on_tick(room, ms):
    room["left_ms"] -= ms
    room.lose(room["left_ms"] <= 0, "late")


def gauges(room):
    return {"Seconds": (room["left_ms"] // 1000, 6)}
