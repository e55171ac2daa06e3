// The editor's palette, each object's properties, each line of help, and its dialogs.
#include "sheet/words/setter.h"

#include "editor/editor.h"
#include "editor/editor_screen.h"

static void set_editor(Setter *setter, const Screen *screen, const char *kind, int number)
{
    setter->kit.seconds += 10;
    screen->frame(screen->self, &setter->kit, &(ScreenOutput){0});
    setter_hand_over(setter, kind, number);
}

// Each pane's help is set once, unless it is the panel's, which changes with the object.
static void set_help(Setter *setter, const Screen *screen, bool panel_only, int *number)
{
    const Editor *editor = screen->self;
    for (const Widget *widget = editor->widgets.items; widget < editor->widgets.items + editor->widgets.count;
         widget++)
        if (widget->help && (widget->pane == PANE_PROPERTIES || !panel_only)) {
            editor_screen_draw_help(screen, widget->help);
            setter_hand_over(setter, "editor-help", (*number)++);
        }
}

static void set_objects(Setter *setter, const Screen *screen, int *helps)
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
        set_editor(setter, screen, "editor-object", index);
        if (brush->tab != TAB_SCENERY)
            set_help(setter, screen, index > 0, helps);
        cursor_undo(&editor->workspace.cursor);
    }
}

void set_words_of_editor(Setter *setter)
{
    Screen screen;
    ScreenArgs args = {&setter->kit, setter->content, "/nonexistent/words.tmj",
                       .defaults = &(LaunchOptions){0}};
    if (!editor_screen_open(&args, &screen, &setter->error))
        return;
    Editor *editor = screen.self;
    int helps = 0;
    // There is nowhere to keep an autosave, and it need not say so.
    editor->workspace.autosave_failed = true;
    set_objects(setter, &screen, &helps);
    for (PropertyPage page = 0; page < PROPERTY_PAGE_COUNT; page++) {
        editor->properties.page = page;
        set_editor(setter, &screen, "editor-page", (int)page);
        set_help(setter, &screen, true, &helps);
    }
    static const DialogKind DIALOGS[] = {DIALOG_RECOVER,  DIALOG_LEAVE, DIALOG_LEAVE_UNSAVED,
                                         DIALOG_CONFLICT, DIALOG_ERROR, DIALOG_KEYS};
    for (int i = 0; i < COUNT_OF(DIALOGS); i++) {
        editor_open_dialog(editor, DIALOGS[i]);
        set_editor(setter, &screen, "editor-dialog", i);
    }
    screen.close(screen.self);
}
