// Every screen of the game, posed for a picture. The stages under them are the real ones; the players,
// their scores and their network statistics are made up.
#pragma once

#include "content/content.h"
#include "draw/stage_renderer.h"

int gallery_count(void);
// Such as "menu-join" or "hud-understudy".
const char *gallery_name(int index);
// Begins a frame, and draws that screen over the whole canvas.
bool gallery_draw(Canvas *canvas, StageRenderer *renderer, const Content *content, int index, Error *error);
