// Proofreading: which text of a frame does not fit where it is set. It is for tests, and costs nothing while
// no Proof is attached.
#pragma once

#include "draw/canvas.h"

enum { PROOF_CAP = 512, PROOF_TEXT_SIZE = 96 };

typedef struct {
    Rect box;
    char text[PROOF_TEXT_SIZE];
} ProofLine;

typedef struct {
    // A line is at fault if it runs off its placard or the canvas, runs into another, or had to be shrunk
    // below two thirds of its size.
    int fault_count;
    char faults[2048]; // one a line, for as many as fit

    Rect placards[PROOF_CAP];
    ProofLine lines[PROOF_CAP];
    int placard_count, line_count;
    Rect bounds; // with no width, there are none
} Proof;

// NULL ends it. canvas_begin empties the Proof, so read it after each frame.
void proof_attach(Canvas *canvas, Proof *proof);
// Text set on this rectangle belongs within it, and earlier text under it is hidden.
void proof_placard(Canvas *canvas, Rect rect);
// Until it is given an empty rectangle, text belongs within this one as well.
void proof_bound(Canvas *canvas, Rect rect);
// Text that has been drawn is out of sight, as behind a curtain.
void proof_turn_page(Canvas *canvas);
// For text.c. `shrunk` is the share of its size that it was set at.
void proof_line(Canvas *canvas, const char *text, size_t length, Rect box, float shrunk);
