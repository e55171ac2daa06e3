// Draws the text that the gallery's pictures leave out, each piece where the game draws it: every line of
// every scene, every sign, medal, trick and line of help, and the editor's panels.
#pragma once

#include "content/content.h"
#include "draw/stage_renderer.h"

// Called with each page on the canvas. Returning false stops the rest.
typedef bool PageHandler(void *context, const char *name, Error *error);

bool text_pages_draw_all(Canvas *canvas, StageRenderer *renderer, Content *content, PageHandler *handle_page,
                         void *context, Error *error);
