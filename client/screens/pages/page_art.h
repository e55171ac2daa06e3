// Draws the pages of the script: one whole, and the corner of one that shows as it is picked up.
#pragma once

#include "draw/handwriting.h"
#include "screens/pages/script_pages.h"
#include "screens/ui/widgets.h"

enum { PAGE_LEAF_WIDTH = 600, PAGE_LEAF_HEIGHT = 640 };

void page_draw_leaf(const UiContext *ui, Handwriting *hand, const ScriptPage *page, Vec corner);
// The page's crayon drawing, which is 120 square.
void page_draw_doodle(const UiContext *ui, const ScriptPage *page, Placement placement);

#define PAGE_TOAST_SECONDS 5.0F
// It slides in below the stage, and out again, as `age_seconds` goes from 0 to PAGE_TOAST_SECONDS.
void page_draw_toast(const UiContext *ui, Handwriting *hand, const ScriptPage *page, float age_seconds);
