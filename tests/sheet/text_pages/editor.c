// The editor's palette, each object's properties, each line of help, and its dialogs.
#include "sheet/text_pages/page_writer.h"

#include "editor/editor.h"
#include "editor/editor_screen.h"

static void draw_editor(PageWriter *writer, const Screen *screen, const char *kind, int number)
{
    writer->ui.seconds += 10;
    screen->frame(screen->self, &writer->ui, &(ScreenOutput){0});
    page_writer_finish_page(writer, kind, number);
}

// Each pane's help is drawn once, unless it is the panel's, which changes with the object.
static void draw_help(PageWriter *writer, const Screen *screen, bool panel_only, int *number)
{
    const Editor *editor = screen->self;
    for (const Widget *widget = editor->widgets.items; widget < editor->widgets.items + editor->widgets.count;
         widget++)
        if (widget->help && (widget->pane == PANE_PROPERTIES || !panel_only)) {
            editor_screen_draw_help(screen, widget->help);
            page_writer_finish_page(writer, "editor-help", (*number)++);
        }
}

static void draw_objects(PageWriter *writer, const Screen *screen, int *helps)
{
    Editor *editor = screen->self;
    for (int32_t index = 0; index < editor->workspace.palette.count; index++) {
        const Brush *brush = &editor->workspace.palette.brushes[index];
        // Scenery has one panel for all, so it is enough to see each page of its tab.
        if (brush->tab == TAB_SCENERY && index % PALETTE_COLUMNS != 0)
            continue;
        palette_pane_choose(&editor->palette, brush);
        viewport_go_to(&editor->viewport, (Coord){600, 500});
        workspace_press(&editor->workspace, (Press){0});
        cursor_release(&editor->workspace.cursor);
        draw_editor(writer, screen, "editor-object", index);
        if (brush->tab != TAB_SCENERY)
            draw_help(writer, screen, index > 0, helps);
        cursor_undo(&editor->workspace.cursor);
    }
}

void draw_editor_pages(PageWriter *writer)
{
    Screen screen;
    ScreenArgs args = {&writer->ui, writer->content, "/nonexistent/words.tmj",
                       .defaults = &(LaunchOptions){0}};
    if (!editor_screen_open(&args, &screen, &writer->error))
        return;
    Editor *editor = screen.self;
    int helps = 0;
    // There is nowhere to keep an autosave, and it need not say so.
    editor->workspace.autosave_failed = true;
    draw_objects(writer, &screen, &helps);
    for (PropertyPage page = 0; page < PROPERTY_PAGE_COUNT; page++) {
        editor->properties.page = page;
        draw_editor(writer, &screen, "editor-page", (int)page);
        draw_help(writer, &screen, true, &helps);
    }
    static const DialogKind DIALOGS[] = {DIALOG_RECOVER,  DIALOG_LEAVE, DIALOG_LEAVE_UNSAVED,
                                         DIALOG_CONFLICT, DIALOG_ERROR, DIALOG_PLAY_BOT,
                                         DIALOG_HOST,     DIALOG_KEYS};
    for (int i = 0; i < COUNT_OF(DIALOGS); i++) {
        editor_open_dialog(editor, DIALOGS[i]);
        draw_editor(writer, &screen, "editor-dialog", i);
    }
    screen.close(screen.self);
}
