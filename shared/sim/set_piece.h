// Set pieces: fights between closed curtains. The cast comes on in waves, and the curtains open when all are
// folded.
#pragma once

#include "sim/server_state.h"

// She is this far in when the curtains close, so that they never close on her.
enum { SET_PIECE_ENTRY_DEPTH = PX(200) };

static inline bool fight_is_on(const Tableau *tableau)
{
    return tableau->fight.piece != NO_THING;
}

// Below a set piece's floor, as far as the held view shows. What falls further is in a pit.
enum { FIGHT_DEPTH = 4 * TILE };

// Where bodies may go: Tansy's room, or the part of it between the curtains.
static inline Box set_piece_bounds(const Rules *rules, const Tableau *tableau)
{
    Box bounds = rules->level->rooms[tableau->room].box;
    if (fight_is_on(tableau)) {
        bounds.left = max_i32(bounds.left, rules->level->things[tableau->fight.piece].box.left);
        bounds.right = min_i32(bounds.right, rules->level->things[tableau->fight.piece].box.right);
        bounds.bottom =
            min_i32(bounds.bottom, rules->level->things[tableau->fight.piece].box.bottom + FIGHT_DEPTH);
    }
    return bounds;
}

// Whether it is one of a set piece's cast.
static inline bool actor_is_in_cast(const Rules *rules, const Actor *actor)
{
    return rules->level->things[actor->thing].wave != 0;
}

// Of the puppets in the fight's cast, in every wave. The costs leave out what repeats add.
typedef struct {
    int32_t count, folded;
    int32_t cost, folded_cost;
} CastTally;

// Of the set piece that is being cast or fought; all zeros if there is none.
CastTally set_piece_tally(const Rules *rules, const Tableau *tableau);

// Tansy's part, which her client predicts: walking in begins the fight, her buttons come back during it, and
// the last fold ends it.
void set_piece_hero_step(const Rules *rules, Tableau *tableau);
// The server's part: waves and booing.
void set_piece_step(const Rules *rules, Tableau *tableau, ServerState *server);
// For a cut: opens the curtains, and offers the next set piece for casting. Those folded stay folded.
void set_piece_reset_for_cut(const Rules *rules, Tableau *tableau);
