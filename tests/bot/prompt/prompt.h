// Bots in a scene.
#pragma once

#include "bot/bot.h"
#include "support/scene.h"

// One tick. `understudy` may be NULL.
void prompt_step(Scene *scene, Bot *hero, Bot *understudy);
// An expert hero, until the act is cleared, the run is lost or a minute is up. Whether it was cleared.
bool prompt_expert(Scene *scene);
