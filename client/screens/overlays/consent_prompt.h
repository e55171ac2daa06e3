// Asks a player to agree to what the other has proposed. Where they may be playing, it is only a banner
// until they press the pause key.
#pragma once

#include "screens/room_state.h"
#include "screens/ui/menu.h"

// All zeros is ready.
typedef struct {
    bool open; // as a dialog, which takes every event
    double opened_at;
    int cursor;
    Proposal seen;
    bool answered;
} ConsentPrompt;

typedef enum { CONSENT_UNDECIDED, CONSENT_GIVEN, CONSENT_REFUSED } Consent;

// Call it once a frame. `may_interrupt` is false while the keys are playing or typing.
void consent_prompt_update(ConsentPrompt *prompt, const UiContext *ui, const RoomState *room,
                           bool may_interrupt);
// Whether the event is for consent_prompt_handle_event.
bool consent_prompt_wants_event(const ConsentPrompt *prompt, const RoomState *room, const UiEvent *event);
Consent consent_prompt_handle_event(ConsentPrompt *prompt, const UiContext *ui, const UiEvent *event);
// The proposer sees a banner that says who has yet to answer.
void consent_prompt_draw(const ConsentPrompt *prompt, const UiContext *ui, const RoomState *room);
