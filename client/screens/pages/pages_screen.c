#include "screens/pages/pages_screen.h"

#include "base/translation.h"
#include "screens/pages/page_art.h"
#include "screens/ui/display_names.h"

#include <stdlib.h>

enum { BACK_ITEM = SCRIPT_PAGE_COUNT, ITEM_HEIGHT = 39 };

static const Rect CONTENTS = {50, 30, 540, 660};
static const Rect LEAF = {630, 40, PAGE_LEAF_WIDTH, PAGE_LEAF_HEIGHT};

typedef struct {
    const Playlist *show;
    const Collection *collection;
    Handwriting hand;
    int cursor;
    int open_page; // stays in view while the cursor is on Back
    bool done;
} PagesScreen;

static bool is_found(const PagesScreen *screen, int page)
{
    return script_page_is_found(&SCRIPT_PAGES[page], screen->show, screen->collection);
}

static Menu list_pages(const PagesScreen *screen)
{
    Menu menu = {.first = {CONTENTS.x + 30, CONTENTS.y + 172, CONTENTS.width - 60, ITEM_HEIGHT}};
    for (int page = 0; page < SCRIPT_PAGE_COUNT; page++)
        menu_add(&menu, page, is_found(screen, page) ? TR(SCRIPT_PAGES[page].title) : TR("Still hidden"),
                 ui_format(TR("page %d"), page + 1).text, NULL);
    menu_add(&menu, BACK_ITEM, TR("Back"), "", NULL);
    return menu;
}

static void handle_event(void *self, const UiContext *ui, const UiEvent *event)
{
    PagesScreen *screen = self;
    Menu menu = list_pages(screen);
    int choice = menu_handle_event(ui, &menu, &screen->cursor, event);
    int step = (event->nav.action == NAV_RIGHT) - (event->nav.action == NAV_LEFT);
    if (step)
        screen->cursor = menu_wrap(screen->open_page, step, SCRIPT_PAGE_COUNT);
    if (screen->cursor != BACK_ITEM && screen->cursor != screen->open_page) {
        screen->open_page = screen->cursor;
        ui_play_sound(ui, SOUND_PAGE);
    }
    if (ui_event_is_back(event))
        ui_play_sound(ui, SOUND_MENU_BACK);
    screen->done |= choice == BACK_ITEM || ui_event_is_back(event);
}

static void draw_missing_page(const PagesScreen *screen, const UiContext *ui)
{
    const Level *stage = script_page_stage(&SCRIPT_PAGES[screen->open_page], screen->show);
    Vec centre = rect_centre(LEAF);
    ui_draw_art(
        ui, UI_ART_LEAF,
        (Placement){.at = {LEAF.x, LEAF.y}, .form = FORM_SILHOUETTE, .tint = COLOUR_SHADOW, .fade = 0.2F});
    ui_draw_label(ui, TR("Still hidden"),
                  (LabelStyle){{centre.x, centre.y - 30}, 30, COLOUR_GILT, ALIGN_CENTRE, 480});
    if (stage)
        ui_draw_text_box(
            ui, ui_format(TR("This page is hidden in a stage:\n%s"), stage_text(stage->heading.text)).text,
            FACE_ITALIC, (LabelStyle){.size = 26, .colour = COLOUR_CREAM, .align = ALIGN_CENTRE},
            rect_around((Vec){centre.x, centre.y + 36}, 480, 90));
}

static ScreenResult run_frame(void *self, const UiContext *ui, ScreenOutput *output)
{
    PagesScreen *screen = self;
    int32_t found = script_pages_found(screen->show, screen->collection);
    output->title = ui_format("%s", TR("Her script"));
    ui_draw_dialog(ui, CONTENTS, TR("Her script"),
                   found == SCRIPT_PAGE_COUNT
                       ? TR("You have all ten pages.\nThe show now has one more scene at its end.")
                       : TR("The girl who made the theatre left ten pages.\nOne is hidden in each stage."));
    Menu menu = list_pages(screen);
    menu_draw(ui, &menu, screen->cursor);
    UiText count = ui_format(TR("Pages found: %d of %d"), found, SCRIPT_PAGE_COUNT);
    ui_draw_text_box(ui, count.text, FACE_ITALIC,
                     (LabelStyle){.size = 20, .colour = COLOUR_PLUM, .align = ALIGN_CENTRE},
                     (Rect){CONTENTS.x + 24, CONTENTS.y + 602, CONTENTS.width - 48, 40});
    if (is_found(screen, screen->open_page))
        page_draw_leaf(ui, &screen->hand, &SCRIPT_PAGES[screen->open_page], (Vec){LEAF.x, LEAF.y});
    else
        draw_missing_page(screen, ui);
    return screen->done ? SCREEN_DONE : SCREEN_CONTINUE;
}

bool pages_screen_open(const ScreenArgs *args, Screen *screen, Error *error)
{
    PagesScreen *self = calloc(1, sizeof *self);
    if (!self)
        return error_set(error, "%s", TR("out of memory"));
    self->show = &args->content->playlist;
    self->collection = &args->progress->collection;
    for (int page = SCRIPT_PAGE_COUNT - 1; page >= 0; page--)
        if (is_found(self, page))
            self->cursor = self->open_page = page;
    *screen = (Screen){.self = self, .handle_event = handle_event, .frame = run_frame, .close = free};
    return true;
}
