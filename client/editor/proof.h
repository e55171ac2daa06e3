// The Prove button: a bot's search for a route through the stage, and the replay of what it found.
// The search runs in slices between frames, so it needs no thread.
#pragma once

#include "bot/prover/prover.h"
#include "editor/workspace.h"
#include "screens/screen.h"

// All zeros is no proof.
typedef struct {
    Level *level;
    Prover *prover;    // kept after the search, for its result
    Screen replay;     // open if it has a `self`
    uint32_t failures; // each one changes the seed of the next search
} Proof;

// Replaces any earlier proof. Takes ownership of `level`.
bool proof_begin(Proof *proof, const Content *content, Level *level, Error *error);
// Searches for part of a frame. True while there is more to do.
bool proof_continue(Proof *proof);
// Ends the search if it is still running, and puts its route in the workspace's trail.
void proof_finish(Proof *proof, Workspace *workspace);
void proof_close(Proof *proof);

// These three are for after proof_finish.
UiText proof_verdict(const Proof *proof, Draft *draft);
// Where the best attempt ended, on the map.
Coord proof_furthest(const Proof *proof);
bool proof_open_replay(Proof *proof, const Workspace *workspace, const LaunchOptions *defaults, Error *error);
void proof_close_replay(Proof *proof);
