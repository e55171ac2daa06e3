// The pages of the settings that are plain lists.
#include "screens/settings/state.h"

#include "base/translation.h"
#include "screens/ui/text_field.h"
#include "settings/setting_table.h"

#include <string.h>

#define CARD ((Rect){CENTRE_X - 370, 26, 740, 656})

enum { MENU_TOP = 164, LINE_HEIGHT = 38, FOOT_Y = 556 };

typedef struct {
    SettingsPage page;
    const char *label, *help;
    const char *key; // in the file; NULL for a line that leads to another page
    SettingsPage leads_to;
    int32_t step;         // of a number
    const char *off, *on; // of a switch, if not the usual words
    const char *aside;    // of a line that leads on
} Line;

static const Line LINES[] = {
    {SETTINGS_GENERAL, TR_LATER("Music"), TR_LATER("How loud the band plays."), .key = "music", .step = 10},
    {SETTINGS_GENERAL, TR_LATER("Effects"), TR_LATER("How loud the stage and the house are."),
     .key = "effects", .step = 10},
    {SETTINGS_GENERAL, TR_LATER("Full screen"), TR_LATER("F11 does the same, at any time."),
     .key = "fullscreen"},
    {SETTINGS_GENERAL, TR_LATER("Vsync"),
     TR_LATER("Wait for the display, so that the picture does not tear."), .key = "vsync"},
    {SETTINGS_GENERAL, TR_LATER("Name"),
     TR_LATER("What other players see, from the next room that you enter."), .key = "name"},
    {SETTINGS_GENERAL, TR_LATER("Language"),
     TR_LATER("Each player reads the show in their own. The translations are model-made."),
     .key = "language"},
    {SETTINGS_GENERAL, TR_LATER("Controls"), TR_LATER("Every key and button, for both parts."),
     .leads_to = SETTINGS_CONTROLS, .aside = TR_LATER("keys and buttons")},
    {SETTINGS_GENERAL, TR_LATER("Gamepads"), TR_LATER("Rumble, the sticks, and whose pad is whose."),
     .leads_to = SETTINGS_GAMEPADS, .aside = TR_LATER("rumble and sticks")},
    {SETTINGS_GENERAL, TR_LATER("Access"),
     TR_LATER("A slower or gentler show, larger text, contrast and captions."), .leads_to = SETTINGS_ACCESS,
     .aside = TR_LATER("speed, sight and hearing")},

    {SETTINGS_ACCESS, TR_LATER("Game speed"),
     TR_LATER("For a show at this screen alone. With a friend far away it runs at full speed."),
     .key = "speed", .step = 10},
    {SETTINGS_ACCESS, TR_LATER("Extra card"),
     TR_LATER(
         "Tansy takes more creasing, from the next show that you start or continue at this screen alone."),
     .key = "extra-card", .step = 6},
    {SETTINGS_ACCESS, TR_LATER("To glide"),
     TR_LATER("With a toggle, one press of jump in the air opens the parasol, and the next shuts it."),
     .key = "toggle-glide", .off = TR_LATER("hold"), .on = TR_LATER("toggle")},
    {SETTINGS_ACCESS, TR_LATER("Shake"), TR_LATER("Whether a blow shakes the stage and the tickets."),
     .key = "shake"},
    {SETTINGS_ACCESS, TR_LATER("Flashes"), TR_LATER("Whether a blow flashes, and whoever is hurt flickers."),
     .key = "flashes"},
    {SETTINGS_ACCESS, TR_LATER("Larger text"), TR_LATER("The small print, the signs and the tickets grow."),
     .key = "larger-text"},
    {SETTINGS_ACCESS, TR_LATER("High contrast"),
     TR_LATER("A plain dark cloth for scenery, with the floors, Tansy and all that can hurt her outlined."),
     .key = "high-contrast"},
    {SETTINGS_ACCESS, TR_LATER("Captions"),
     TR_LATER("Each warning in words, with its side, and the beat to be seen."), .key = "captions"},

    {SETTINGS_GAMEPADS, TR_LATER("Rumble"), TR_LATER("The pad answers blows given and taken."),
     .key = "rumble"},
    {SETTINGS_GAMEPADS, TR_LATER("Stick travel"),
     TR_LATER("How far a stick must lean. Less is lighter; more suits a stick that drifts."),
     .key = "stick-travel", .step = 10},
    {SETTINGS_GAMEPADS, TR_LATER("On a couch"),
     TR_LATER("Who has the first gamepad. The next goes to the other."), .key = "first-to-player-one",
     .off = TR_LATER("player two first"), .on = TR_LATER("player one first")},
};

enum { CHOICE_BACK = COUNT_OF(LINES) };

// The system's comes before those of the list.
static int language_index(const Settings *settings)
{
    const Language *language = language_find(settings->language);
    return language ? (int)(language - LANGUAGES) + 1 : 0;
}

static const char *language_words(const Settings *settings)
{
    const Language *language = language_find(settings->language);
    return language ? language->name : TR("the system’s");
}

static void turn_language(Settings *settings, int by)
{
    int index = menu_wrap(language_index(settings), by, LANGUAGE_COUNT + 1);
    SDL_strlcpy(settings->language, index ? LANGUAGES[index - 1].code : "", sizeof settings->language);
}

static Setting entry_of(const Line *line)
{
    return setting_at(setting_find("", line->key));
}

static void *member_of(const UiContext *ui, const Setting *entry)
{
    return (char *)&ui->preferences->current + entry->offset;
}

static UiText value_words(const UiContext *ui, const Line *line, const Setting *entry)
{
    const void *member = member_of(ui, entry);
    if (entry->kind == VALUE_LANGUAGE)
        return ui_format("%s", language_words(&ui->preferences->current));
    if (entry->kind == VALUE_SWITCH && *(const bool *)member)
        return ui_format("%s", line->on ? TR(line->on) : TR("on"));
    if (entry->kind == VALUE_SWITCH)
        return ui_format("%s", line->off ? TR(line->off) : TR("off"));
    int32_t number = *(const int32_t *)member;
    if (entry->kind == VALUE_PERCENT)
        return ui_format(TR("%d%%"), number);
    return number ? ui_format("+%d", number) : ui_format("%s", TR("none"));
}

static Menu list_menu(const SettingsScreen *screen, const UiContext *ui)
{
    Menu menu = {.first = {CARD.x + 50, MENU_TOP, CARD.width - 100, LINE_HEIGHT}, .typing = &screen->typing};
    for (int index = 0; index < COUNT_OF(LINES); index++) {
        const Line *line = &LINES[index];
        if (line->page != screen->page)
            continue;
        Setting entry = line->key ? entry_of(line) : (Setting){0};
        if (!line->key)
            menu_add(&menu, index, TR(line->label), TR(line->aside), TR(line->help));
        else if (entry.kind == VALUE_NAME)
            menu_add_text_field(&menu, index, TR(line->label), member_of(ui, &entry), DISPLAY_NAME_SIZE,
                                TR("none"), TR(line->help));
        else
            menu_add_selector(&menu, index, TR(line->label), value_words(ui, line, &entry).text,
                              TR(line->help));
    }
    menu_add(&menu, CHOICE_BACK, TR("Back"), "", NULL);
    return menu;
}

// A number stops at its ends for left and right, and comes round for a player who has only one button.
static void turn_number(int32_t *number, const Setting *entry, int32_t step, bool wraps)
{
    int32_t size = max_i32(1, abs_i32(step));
    int32_t next = step > 0 ? (*number / size + 1) * size : (*number - 1) / size * size;
    *number = wraps && *number == entry->most ? entry->least : clamp_i32(next, entry->least, entry->most);
}

static void turn(const UiContext *ui, const Line *line, int by, const UiEvent *event)
{
    Settings *settings = &ui->preferences->current;
    Setting entry = entry_of(line);
    void *member = member_of(ui, &entry);
    if (entry.kind == VALUE_LANGUAGE)
        turn_language(settings, by);
    else if (entry.kind == VALUE_SWITCH)
        *(bool *)member = !*(bool *)member;
    else
        turn_number(member, &entry, by * line->step, event->nav.action == NAV_CONFIRM);
    if (member == &settings->handling.rumble) {
        ui->input->settings.rumble = settings->handling.rumble;
        input_rumble(ui->input, event->nav.player, 0.6F, 200);
    }
}

void settings_list_touch(SettingsScreen *screen, const UiContext *ui, const UiEvent *event)
{
    Menu menu = list_menu(screen, ui);
    int *cursor = &screen->cursors[screen->page];
    char *name = ui->preferences->current.name;
    if (menu_handle_typing(ui, &menu, *cursor, &screen->typing, event) != TYPING_IGNORED)
        return;
    if (event->nav.action != NAV_NONE || event->clicked)
        text_trim(name);
    int choice = ui_event_is_back(event) ? CHOICE_BACK : menu_handle_event(ui, &menu, cursor, event);
    int by = menu_selector_step(ui, &menu, *cursor, event);
    if (by)
        turn(ui, &LINES[menu_item_at(&menu, *cursor)->id], by, event);
    if (choice == CHOICE_BACK) {
        ui_play_sound(ui, SOUND_MENU_BACK);
        screen->done = screen->page == SETTINGS_GENERAL;
        screen->page = SETTINGS_GENERAL;
    } else if (choice != MENU_NO_CHOICE && !LINES[choice].key) {
        screen->page = LINES[choice].leads_to;
        screen->cursors[screen->page] = 0;
        screen->controls = (ControlsTable){.column = (int)ui->input->players[event->nav.player].device};
    }
}

static void draw_pads(const UiContext *ui, float y)
{
    int count = 0;
    for (const Gamepad *pad = ui->input->pads; pad < ui->input->pads + PAD_CAP; pad++) {
        const char *name = pad->controller ? SDL_GameControllerName(pad->controller) : NULL;
        if (name)
            ui_draw_italic(
                ui, name,
                (LabelStyle){{CENTRE_X, y + 34 * (float)++count}, 21, COLOUR_INK, ALIGN_CENTRE, 600});
    }
    ui_draw_label(ui, count ? TR("Plugged in") : TR("No gamepad is plugged in"),
                  (LabelStyle){{CENTRE_X, y}, 16, COLOUR_PLUM, ALIGN_CENTRE, 600});
}

void settings_list_draw(const SettingsScreen *screen, const UiContext *ui)
{
    static const char *const HEADINGS[SETTINGS_PAGE_COUNT] = {TR_LATER("Settings"), TR_LATER("Access"),
                                                              TR_LATER("Gamepads")};
    const Input *input = ui->input;
    Menu menu = list_menu(screen, ui);
    const MenuItem *item = menu_item_at(&menu, screen->cursors[screen->page]);
    ui_draw_dialog(ui, CARD, TR(HEADINGS[screen->page]), TR("Each change is made at once, and kept."));
    menu_draw(ui, &menu, screen->cursors[screen->page]);
    if (screen->page == SETTINGS_GAMEPADS)
        draw_pads(ui, MENU_TOP + 6 * LINE_HEIGHT);
    ui_draw_divider(ui, (Vec){CENTRE_X, FOOT_Y}, CARD.width - 80);
    if (item->help)
        ui_draw_text_box(ui, item->help, FACE_ITALIC,
                         (LabelStyle){.size = 21, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                         (Rect){CARD.x + 40, FOOT_Y + 10, CARD.width - 80, 62});
    KeyHint hints[] = {
        {.key = input_confirm_key_name(input, 0), .text = TR("choose")},
        {.key = input_nav_key_name(input, 0, NAV_BACK), .text = TR("back")},
    };
    if (item->is_selector)
        hints[0] = (KeyHint){input_nav_key_name(input, 0, NAV_LEFT), input_nav_key_name(input, 0, NAV_RIGHT),
                             TR("change")};
    else if (item->text)
        hints[0] = (KeyHint){.key = input->players[0].device == DEVICE_PAD ? hints[0].key : (KeyName){""},
                             .text = TR("type it in")};
    ui_draw_hints(ui, hints, COUNT_OF(hints), (Vec){CENTRE_X, FOOT_Y + 90}, COLOUR_PLUM);
    menu_draw_keyboard(ui, &menu, screen->cursors[screen->page]);
}
