// What input.c and intents.c share.
#pragma once

#include "input/input.h"

// Whose that side of the keyboard is.
static inline int keyboard_player(const Input *input, Device side)
{
    return input->player_count > 1 && side == DEVICE_LETTERS;
}

// Whose that pad is.
static inline int pad_player(const Input *input, int slot)
{
    return input->player_count > 1 && slot % 2 == input->settings.first_pad_to_first_player;
}

static inline ActionSet actions_on(const Input *input, Device device, int control)
{
    return bindings_actions(&input->settings.bindings, device, control, input->player_count == 1);
}

// Keeps a press for the player's next Intent.
void intents_note_press(Input *input, int player, ActionSet actions);
