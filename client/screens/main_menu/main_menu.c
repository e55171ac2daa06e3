#include "screens/main_menu/main_menu.h"

#include "screens/main_menu/form.h"

#include <string.h>

enum { TEXT_WIDTH = 504, ITEMS_WIDTH = 508, FOOTER_Y = 613 };
enum { ITEMS_TOP = 304, TITLE_PAGE_ITEMS_TOP = 373, FULL_PAGE_ITEMS_TOP = 632 };
enum { VISIBLE_ROWS = 9, MAX_ROW_HEIGHT = 44, COMPACT_ROW_HEIGHT = 36 };

static const PageType *const PAGES[PAGE_COUNT] = {
    [PAGE_TITLE] = &TITLE_PAGE,
    [PAGE_RECORDS] = &RECORDS_PAGE,
    [PAGE_KEYS] = &KEYS_PAGE,
    [PAGE_BESTS] = &BESTS_PAGE,
    [PAGE_ERROR] = &ERROR_PAGE,
    [PAGE_NOTICE] = &NOTICE_PAGE,
    [PAGE_SOLO] = &SOLO_PAGE,
    [PAGE_SLOT] = &SLOT_PAGE,
    [PAGE_TWO_PLAYERS] = &TWO_PLAYERS_PAGE,
    [PAGE_HOST] = &HOST_PAGE,
    [PAGE_COUCH] = &COUCH_PAGE,
    [PAGE_DOUBLE_BILL] = &DOUBLE_BILL_PAGE,
    [PAGE_DUEL] = &DUEL_PAGE,
    [PAGE_BOT] = &BOT_PAGE,
    [PAGE_JOIN] = IN_BROWSER ? &ONLINE_PAGE : &JOIN_PAGE,
    [PAGE_CONNECTING] = &CONNECTING_PAGE,
    [PAGE_ROOMS] = &ROOMS_PAGE,
    [PAGE_NEW_ROOM] = &NEW_ROOM_PAGE,
    [PAGE_ROLE_TAKEN] = &ROLE_TAKEN_PAGE,
    [PAGE_PASSWORD] = &PASSWORD_PAGE,
    [PAGE_KEY_CHANGED] = &KEY_CHANGED_PAGE,
    [PAGE_NO_ANSWER] = &NO_ANSWER_PAGE,
    [PAGE_STAGES] = &STAGES_PAGE,
    [PAGE_STAGE] = &STAGE_PAGE,
};

static const PageType *current_type(const MainMenu *main_menu)
{
    return PAGES[main_menu_page(main_menu)];
}

static int current_cursor(const MainMenu *main_menu)
{
    return main_menu->stack[main_menu->depth].cursor;
}

// ---- Opening, closing and returning

void main_menu_open(MainMenu *main_menu, const Content *content, Settings *settings,
                    const LaunchOptions *defaults)
{
    *main_menu = (MainMenu){.content = content, .settings = settings, .defaults = *defaults};
    form_init(&main_menu->form, defaults);
}

void main_menu_close(MainMenu *main_menu)
{
    main_menu_cancel_query(main_menu);
    server_list_stop_scanning(&main_menu->server_list);
}

void main_menu_load_progress(MainMenu *main_menu)
{
    player_progress_load(&main_menu->progress, main_menu->content, &main_menu->notices);
    // The list of start points may have changed.
    form_reset_start(main_menu);
}

// Goes back to the chosen stage's page, or to the list if that stage is gone.
static void return_to_stage_list(MainMenu *main_menu)
{
    StageList *list = &main_menu->stage_list;
    bool was_chosen = main_menu_came_through(main_menu, PAGE_STAGE);
    Path path = was_chosen ? stage_list_path(list, main_menu->chosen_stage) : (Path){""};
    stage_list_scan(list, &main_menu->notices);
    main_menu->chosen_stage = stage_list_find(list, path.text);
    while (main_menu_page(main_menu) != (main_menu->chosen_stage < 0 ? PAGE_STAGES : PAGE_STAGE))
        main_menu_pop_page(main_menu);
    if (main_menu->chosen_stage >= 0)
        stage_list_read(list, main_menu->chosen_stage, main_menu->content, &main_menu->notices);
}

void main_menu_return(MainMenu *main_menu, bool played)
{
    main_menu_load_progress(main_menu);
    if (main_menu_came_through(main_menu, PAGE_STAGES)) {
        return_to_stage_list(main_menu);
    } else if (played) {
        main_menu->depth = 0;
        page_select_first_item(main_menu);
        // A room closes when its players leave, so its code is of no more use.
        main_menu->form.room[0] = '\0';
    }
}

void main_menu_show_connecting(MainMenu *main_menu, const LaunchOptions *launch)
{
    ServerChoice *server = &main_menu->server;
    main_menu_cancel_query(main_menu);
    main_menu->launch = *launch;
    server->joining = true;
    server->downloading = false;
    server->trust = launch->trust;
    SDL_strlcpy(server->address, launch->address, sizeof server->address);
    main_menu_push_page(main_menu, PAGE_CONNECTING);
}

// ---- The current page

Menu main_menu_items(const MainMenu *main_menu)
{
    const PageType *type = current_type(main_menu);
    Page page = main_menu_page(main_menu);
    Menu menu = {.visible_rows = VISIBLE_ROWS,
                 .typing = &main_menu->typing,
                 .top = main_menu->stack[main_menu->depth].scroll_top};
    if (type->add_items)
        type->add_items(main_menu, &menu);
    else
        page_add_back(&menu);
    float rows = (float)min_i32(menu.count, VISIBLE_ROWS);
    float top = page == PAGE_TITLE ? TITLE_PAGE_ITEMS_TOP : ITEMS_TOP;
    float height = FOOTER_Y - 8 - top;
    float row_height = fminf(type->draw ? COMPACT_ROW_HEIGHT : MAX_ROW_HEIGHT, floorf(height / rows));
    float slack = height - row_height * rows;
    top += type->draw ? slack : fminf(12, slack);
    menu.first = (Rect){CENTRE_X - ITEMS_WIDTH / 2.0F, type->fills_sheet ? FULL_PAGE_ITEMS_TOP : top,
                        ITEMS_WIDTH, row_height};
    return menu;
}

bool main_menu_wants_text_input(const MainMenu *main_menu)
{
    Menu menu = main_menu_items(main_menu);
    return menu_item_at(&menu, current_cursor(main_menu))->text != NULL;
}

static UiText heading_text(const MainMenu *main_menu)
{
    const PageType *type = current_type(main_menu);
    return type->get_heading ? type->get_heading(main_menu) : ui_format("%s", TR(type->heading));
}

UiText main_menu_title(const MainMenu *main_menu)
{
    Page page = main_menu_page(main_menu);
    return page == PAGE_TITLE || page == PAGE_ERROR ? (UiText){""} : heading_text(main_menu);
}

// ---- Events and updates

static MainMenuResult take_result(MainMenu *main_menu)
{
    MainMenuResult result = main_menu->result;
    main_menu->result = MAIN_MENU_CONTINUE;
    return result;
}

static void go_back(MainMenu *main_menu)
{
    if (main_menu_page(main_menu) == PAGE_CONNECTING)
        main_menu->result = MAIN_MENU_CANCEL_JOIN;
    main_menu_cancel_query(main_menu);
    main_menu_pop_page(main_menu);
}

static void choose_item(MainMenu *main_menu, int id)
{
    if (id < PAGE_COUNT) {
        main_menu_push_page(main_menu, (Page)id);
        if (PAGES[id]->enter)
            PAGES[id]->enter(main_menu);
    } else if (id == MENU_ID_BACK) {
        go_back(main_menu);
    } else if (current_type(main_menu)->choose) {
        current_type(main_menu)->choose(main_menu, id);
    }
}

static bool goes_back(const UiEvent *event)
{
    const SDL_Event *sdl = event->sdl;
    return ui_event_is_back(event) ||
           (sdl->type == SDL_MOUSEBUTTONDOWN && sdl->button.button == SDL_BUTTON_RIGHT);
}

// Returns the id of the item chosen, or MENU_NO_CHOICE.
static int apply_event_to_items(MainMenu *main_menu, const UiContext *ui, const UiEvent *event)
{
    Menu menu = main_menu_items(main_menu);
    OpenPage *open = &main_menu->stack[main_menu->depth];
    TypingResult typed = menu_handle_typing(ui, &menu, open->cursor, &main_menu->typing, event);
    if (typed != TYPING_IGNORED)
        return typed == TYPING_DONE ? menu_item_at(&menu, open->cursor)->id : MENU_NO_CHOICE;
    if (goes_back(event)) {
        ui_play_sound(ui, SOUND_MENU_BACK);
        if (open->page != PAGE_TITLE)
            return MENU_ID_BACK;
        if (!IN_BROWSER)
            open->cursor = menu.count - 1; // Quit
    }
    int id = menu_handle_event(ui, &menu, &open->cursor, event);
    open->scroll_top = menu_scroll_top(&menu, open->cursor);
    int step = menu_selector_step(ui, &menu, open->cursor, event);
    if (step)
        form_step_selector(main_menu, (FormField)(menu_item_at(&menu, open->cursor)->id - MENU_ID_FIELD),
                           step);
    // A click may land on a text field that the pointer had not moved over first.
    bool clicked_field = event->clicked && menu_handle_typing(ui, &menu, open->cursor, &main_menu->typing,
                                                              event) == TYPING_HANDLED;
    return clicked_field ? MENU_NO_CHOICE : id;
}

MainMenuResult main_menu_handle_event(MainMenu *main_menu, const UiContext *ui, const UiEvent *event)
{
    int id = apply_event_to_items(main_menu, ui, event);
    if (id != MENU_NO_CHOICE)
        choose_item(main_menu, id);
    return take_result(main_menu);
}

// Games and rooms appear and disappear under the cursor, which must stay on the same item.
static void update_page(MainMenu *main_menu, Micros now)
{
    OpenPage *open = &main_menu->stack[main_menu->depth];
    Page page = open->page;
    Menu menu = main_menu_items(main_menu);
    UiText label = ui_format("%s", menu_item_at(&menu, open->cursor)->label);
    PAGES[page]->update(main_menu, now);
    if (main_menu_page(main_menu) != page)
        return;
    menu = main_menu_items(main_menu);
    int moved_to = menu_find_label(&menu, label.text);
    if (moved_to >= 0 && strcmp(menu_item_at(&menu, open->cursor)->label, label.text) != 0)
        open->cursor = moved_to;
}

MainMenuResult main_menu_update(MainMenu *main_menu, Micros now)
{
    if (!main_menu_is_modal(main_menu) && notice_queue_advance(&main_menu->notices))
        main_menu_push_page(main_menu, PAGE_NOTICE);
    Page page = main_menu_page(main_menu);
    if (page != PAGE_JOIN)
        server_list_stop_scanning(&main_menu->server_list);
    if (page != PAGE_ROOMS && page != PAGE_CONNECTING)
        main_menu_cancel_query(main_menu);
    if (PAGES[page]->update)
        update_page(main_menu, now);
    return take_result(main_menu);
}

// ---- Drawing

static Rect text_area(float top, float bottom)
{
    return (Rect){CENTRE_X - TEXT_WIDTH / 2.0F, top, TEXT_WIDTH, bottom - top};
}

static void draw_theatre_name(const UiContext *ui)
{
    text_draw(ui->canvas, TR("The Attic Theatre"), (Vec){CENTRE_X, 79},
              (TextStyle){.face = FACE_LABEL,
                          .size = 22,
                          .colour = COLOUR_INK,
                          .align = ALIGN_CENTRE,
                          .spacing = 4,
                          .fit = 480});
}

static void draw_logo(const UiContext *ui)
{
    ui_draw_italic(ui, TR("Ninetieth year of the run, and positively the last performance"),
                   (LabelStyle){{CENTRE_X, 104}, 20, COLOUR_PLUM, ALIGN_CENTRE, 490});
    ui_draw_art(ui, UI_ART_TITLE, (Placement){.at = {CENTRE_X, 121}});
    ui_draw_art(ui, UI_ART_PEAR, (Placement){.at = {400, 170}});
    ui_draw_art(ui, UI_ART_PEAR, (Placement){.at = {880, 170}, .flip = true});
    ui_draw_italic(ui, TR("or, The Closing Line"),
                   (LabelStyle){{CENTRE_X, 344}, 29, COLOUR_INK, ALIGN_CENTRE, PAGE_WIDTH});
    ui_draw_divider(ui, (Vec){CENTRE_X, 363}, PAGE_WIDTH);
}

static void draw_header(const MainMenu *main_menu, const UiContext *ui)
{
    const PageType *type = current_type(main_menu);
    UiText heading = heading_text(main_menu);
    ui_draw_label(ui, heading.text,
                  (LabelStyle){{CENTRE_X + 2, 150}, 48, COLOUR_MARIGOLD, ALIGN_CENTRE, 520});
    ui_draw_label(ui, heading.text, (LabelStyle){{CENTRE_X, 148}, 48, COLOUR_PLUM, ALIGN_CENTRE, 520});
    ui_draw_divider(ui, (Vec){CENTRE_X, type->draw ? 180 : 294}, PAGE_WIDTH);
    Rect area = text_area(168, type->get_address ? 250 : 284);
    if (type->get_introduction)
        page_draw_text(ui, type->get_introduction(main_menu).text, FACE_ITALIC, area);
    else if (type->introduction)
        page_draw_text(ui, TR(type->introduction), FACE_ITALIC, area);
    UiText address = type->get_address ? type->get_address(main_menu) : (UiText){""};
    if (address.text[0])
        ui_draw_figures(ui, address.text,
                        (LabelStyle){{CENTRE_X, 274}, 22, COLOUR_PLUM, ALIGN_CENTRE, TEXT_WIDTH});
}

static UiText key_hint_text(const UiContext *ui, const MenuItem *item)
{
    bool on_pad = ui->input->players[0].device == DEVICE_PAD;
    // Always Enter on a keyboard: typing in a field makes it seem that the player steers by the letter keys.
    KeyName confirm =
        on_pad ? input_confirm_key_name(ui->input, 0) : key_name_of_scancode(SDL_SCANCODE_RETURN);
    if (item->is_selector)
        return ui_format("%s", TR("Left and right to change"));
    if (item->text)
        return ui_format(on_pad ? TR("%s opens the on-screen keyboard") : TR("Type it in  ·  %s to confirm"),
                         confirm.text);
    return ui_format(TR("Up and down to choose  ·  %s to confirm"), confirm.text);
}

static void draw_footer(const UiContext *ui, const MenuItem *item)
{
    ui_draw_divider(ui, (Vec){CENTRE_X, FOOTER_Y}, PAGE_WIDTH);
    if (item->help)
        ui_draw_italic(ui, item->help, (LabelStyle){{CENTRE_X, 641}, 20, COLOUR_INK, ALIGN_CENTRE, 500});
    ui_draw_label(ui, key_hint_text(ui, item).text,
                  (LabelStyle){{CENTRE_X, 665}, 12, COLOUR_PLUM, ALIGN_CENTRE, 480});
}

static void draw_page(const MainMenu *main_menu, const UiContext *ui, const Menu *menu)
{
    const PageType *type = current_type(main_menu);
    menu_draw(ui, menu, current_cursor(main_menu));
    if (type->draw)
        type->draw(main_menu, ui, text_area(194, menu->first.y - 8));
    if (type->fills_sheet) {
        ui_draw_label(ui, heading_text(main_menu).text,
                      (LabelStyle){{CENTRE_X, 90}, 36, COLOUR_PLUM, ALIGN_CENTRE, 480});
        ui_draw_divider(ui, (Vec){CENTRE_X, 112}, PAGE_WIDTH);
        return;
    }
    draw_theatre_name(ui);
    if (main_menu_page(main_menu) == PAGE_TITLE)
        draw_logo(ui);
    else
        draw_header(main_menu, ui);
    draw_footer(ui, menu_item_at(menu, current_cursor(main_menu)));
}

void main_menu_draw(const MainMenu *main_menu, const UiContext *ui, float hidden)
{
    stage_renderer_draw_curtain(ui->stage_renderer, 1, ui->seconds);
    if (hidden >= 1)
        return;
    curtain_puppets_draw(&ui->puppets, ui->canvas, CURTAIN_POSING, hidden, ui->seconds);
    Vec shift = canvas_shift(ui->canvas, (Vec){0, roundf(-740 * ease(hidden))});
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_SHEET], (Placement){.at = {CENTRE_X - 320, 16}});
    ui_draw_art(ui, UI_ART_PIN, (Placement){.at = {333, 30}});
    ui_draw_art(ui, UI_ART_PIN, (Placement){.at = {947, 30}});
    Menu menu = main_menu_items(main_menu);
    draw_page(main_menu, ui, &menu);
    canvas_shift(ui->canvas, shift);
    menu_draw_keyboard(ui, &menu, current_cursor(main_menu));
}
