// Scenery is printed on card. Its grain and its standing shadows are baked in, so no frame pays for them.
#pragma once

#include "draw/sprite.h"

// sprite_load for "NAME.svg", with grain.
Sprite *paper_load(Canvas *canvas, const char *name, Error *error);
// For a drawing that tiles sideways: a soft shadow, as the footlights would throw it on the flat behind.
void paper_bake_row_shadow(Sprite *sprite);
