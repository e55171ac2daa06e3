// Bots in a scene, or in the shipped show.
#pragma once

#include "bot/duet.h"
#include "support/scene.h"

// One tick. `understudy` may be NULL.
void prompt_step(Scene *scene, Bot *hero, Bot *understudy);
// An expert hero, until the act is cleared, the run is lost or a minute is up. Whether it was cleared.
bool prompt_expert(Scene *scene);

// A group's fixture, so that its tests study each stage once.
typedef struct {
    Content *content;
    Atlas *atlas;
    Duet duet;
} Playhouse;

int playhouse_open(void **state);
int playhouse_close(void **state);
// Ends any earlier show, and begins another.
Duet *playhouse_cast(Playhouse *house, DuetOptions options);
