// A replay's position, speed and point of view, and the bar that shows them. Keys, gamepads and the mouse
// change them.
#pragma once

#include "client/net/replay_player.h"
#include "screens/ui/menu.h"

typedef struct {
    const Chapter *chapters;
    int32_t chapter_count;
    double length, seconds;
    int speed_index;
    Role role;
    bool paused, dragging, leaving;
    float held_seconds; // how long Left or Right has been held
    float idle_seconds;
} PlaybackControls;

PlaybackControls playback_controls_for(const ReplayPlayer *player);
void playback_controls_handle_event(PlaybackControls *controls, const UiContext *ui, const UiEvent *event);
// Call it once a frame. While it `fast_forwards`, as through a recorded pause, it runs faster than the bar
// shows.
void playback_controls_update(PlaybackControls *controls, const UiContext *ui, float elapsed_seconds,
                              bool fast_forwards);
float playback_controls_speed(const PlaybackControls *controls);

static inline bool playback_controls_at_end(const PlaybackControls *controls)
{
    return controls->seconds >= controls->length;
}

// The bar slides out of view after a few seconds without input.
void playback_controls_draw(const PlaybackControls *controls, const UiContext *ui);
