// The shipped show, set by hand, with a Keeper that sees it whenever outing_look is called.
#pragma once

#include "game/show.h"
#include "home/home.h"

typedef struct {
    const Content *content;
    Show show;
    ShowInput input;
    Viewing viewing;
} Outing;

typedef struct {
    Opening opening;
    int32_t seat;    // as for viewing_open
    bool understudy; // is present, as they are whenever the player has their seat
    KeeperOptions keeping;
} OutingOptions;

// The curtain is up, and has been seen.
Outing *outing_open(const Content *content, OutingOptions options);
// From the start of an act, as Tansy.
Outing *outing_in(const Content *content, int32_t act);
// Returns the medals that were announced.
MedalSet outing_close(Outing *outing);

static inline Tableau *outing_tableau(Outing *outing)
{
    return &outing->show.stage.tableau;
}

void outing_look(Outing *outing);
// Each tick is seen. Presses and orders in `input` are made once.
void outing_wait(Outing *outing, int32_t ticks);
void outing_wait_for(Outing *outing, Phase phase);

// The first thing of that kind after `index`; the test fails if there is none.
int32_t outing_thing(Outing *outing, ThingKind kind, int32_t index);
// The mark of the first such puppet.
int32_t outing_puppet(Outing *outing, Behaviour behaviour);
// She comes on there, but keeps her chalk mark.
void outing_put_tansy(Outing *outing, int32_t thing);
// She stands on the next one, and it is seen. Returns it.
int32_t outing_reach_mark(Outing *outing);
// She takes her bow at once, and it is seen.
void outing_bow(Outing *outing);
