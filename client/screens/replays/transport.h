// Where a replay has got to and how fast it runs, and the bar that says so. Keys, pads and the mouse work it.
#pragma once

#include "client/net/replay_player.h"
#include "screens/ui/menu.h"

typedef struct {
    const Chapter *chapters;
    int32_t chapter_count;
    double length, seconds;
    int speed; // see transport_speed
    Role role;
    bool paused, dragging, leaving;
    float held_for; // Left or Right, in seconds
    float idle_for;
} Transport;

Transport transport_for(const ReplayPlayer *watch);
void transport_touch(Transport *transport, const UiContext *ui, const UiEvent *event);
// Once a frame. While it `hurries`, as through a pause or an interval, it runs faster than it says.
void transport_run(Transport *transport, const UiContext *ui, float passed, bool hurries);
float transport_speed(const Transport *transport);

static inline bool transport_at_end(const Transport *transport)
{
    return transport->seconds >= transport->length;
}

// It sinks out of view when left alone.
void transport_draw(const Transport *transport, const UiContext *ui);
