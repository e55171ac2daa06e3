// The words that the gallery's pictures leave out, each set where the game sets it. That is
// every card of every scene, every sign, medal, trick and help line, and the editor's panels.
#pragma once

#include "content/content.h"
#include "draw/stage_renderer.h"

// Called with each picture on the canvas. False stops the rest.
typedef bool PictureReader(void *reader, const char *name, Error *error);

bool words_set_all(Canvas *canvas, StageRenderer *renderer, Content *content, PictureReader *read,
                   void *reader, Error *error);
