// The line along the foot of the bench, which says what a press would do just now.
#include "editor/view/view.h"

#include "base/words.h"
#include "editor/model/pieces.h"
#include "editor/model/placement.h"
#include "editor/names.h"
#include "input/legends.h"

static const char *handle_help(Handle handle, Piece piece)
{
    switch (handle.kind) {
    case HANDLE_LINK:
        return handle.link == PROPERTY_TO
                   ? TR("Drag this to another door, or to wherever its other side should stand.")
                   : TR("Drag this to the piece that it should be tied to.");
    case HANDLE_PATH:
        return TR("Drag this to where the deck should travel.");
    case HANDLE_WIND:
        return TR("Drag this the way the wind should blow: the further, the harder.");
    default:
        return piece_is(piece, THING_PUPPET) ? TR("Drag this mark to the end of its patrol.")
                                             : TR("Drag this to move the edge.");
    }
}

static const char *stage_help(Bench *bench)
{
    const Cursor *cursor = &bench->cursor;
    Handle handle = cursor->handle;
    if (cursor->drag == DRAG_HANDLE ||
        (bench_shows_cursor(bench) && cursor_handle_under(cursor, mouse_reach(bench), &handle)))
        return handle_help(handle, selection_only(&cursor->selection, bench->draft));
    if (cursor->tool != TOOL_PAINT)
        return TR(COMMANDS[DO_SELECT + (int)cursor->tool].help);
    if (!cursor->brush->type)
        return bench->by_keys ? TR("Hold Space and use the arrows to paint. X erases.")
                              : TR("Drag to paint. The right button erases.");
    if (placement_stretch(bench->draft, cursor->brush->type) != STRETCH_NONE)
        return TR("Put it down, or drag out its size. Then drag its brass knobs.");
    return bench->by_keys ? TR("Space puts it down. X erases.")
                          : TR("Click to put it down. The right button erases.");
}

static Phrase measure_of(const Bench *bench)
{
    const Cursor *cursor = &bench->cursor;
    Place cell = cell_of(cursor->at);
    Area span = cells_between(cell_of(cursor->from), cell);
    return cursor->drag == DRAG_NONE ? phrase("%d, %d", cell.x, cell.y)
                                     : phrase("%d × %d", span.width, span.height);
}

void view_draw_status(Bench *bench, const Widget *hovered)
{
    const Kit *kit = bench->kit;
    const float y = 706;
    Hint on_stage[] = {{.key = {"P"}, .words = TR("play from here")},
                       {.key = {"Tab"}, .words = TR("panels")}};
    Hint in_panel[] = {{.key = {"←"}, .second_key = {"→"}, .words = TR("change")},
                       {.key = legend_of_key(SDL_SCANCODE_ESCAPE), .words = TR("stage")}};
    const Hint *hints = bench->pane == PANE_STAGE ? on_stage : in_panel;
    float width = print_hints_width(kit, hints, 2);
    float right = CANVAS_WIDTH - 100;
    print_hints(kit, hints, 2, (Vec){right - width / 2, y - 1}, COLOUR_CREAM);
    print_figures(kit, measure_of(bench).text,
                  (Slug){{CANVAS_WIDTH - 10, y + 5}, 14, COLOUR_GILT, ALIGN_RIGHT, 80});
    const char *help = hovered && hovered->help ? hovered->help : stage_help(bench);
    if (hovered && hovered->kind == WIDGET_BRUSH)
        help = TR("Take it up, then put it on the stage. Press a number now to keep it in that slot.");
    else if (!bench->by_keys && rect_holds(STRIP_MAP, bench->pointer))
        help = TR("The whole stage. Click or drag to go there.");
    print_italic(kit, help, (Slug){{10, y + 6}, 19, COLOUR_PAPER, ALIGN_LEFT, right - width - 30});
}
