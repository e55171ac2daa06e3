// The inside of the settings screen.
#pragma once

#include "screens/letter_case.h"

typedef enum { LEAF_GENERAL, LEAF_ACCESS, LEAF_GAMEPADS, LEAF_CONTROLS, LEAF_COUNT } Leaf;

// The table of controls: a row for each action, then one of resets, then the way back.
typedef struct {
    int row, column;
    bool listening; // for the key or button to bind
    double listening_since;
    bool resetting; // asked for once, and to be confirmed
    Phrase remark;  // on what was last done
} Switchboard;

// All zeros is open at the first line.
typedef struct {
    Leaf leaf;
    int cursors[LEAF_COUNT];
    LetterCase letters;
    Switchboard switchboard;
    bool over_stage, done;
} Ledger;

// leaves.c
void leaf_touch(Ledger *ledger, const Kit *kit, const Touch *touch);
void leaf_draw(const Ledger *ledger, const Kit *kit);

// switchboard.c. The touch is false when the player leaves it.
bool switchboard_touch(Switchboard *board, const Kit *kit, const Touch *touch);
void switchboard_draw(Switchboard *board, const Kit *kit);
