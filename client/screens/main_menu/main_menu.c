// What the playbill does with a touch, and with a frame.
#include "screens/main_menu/call.h"
#include "screens/main_menu/form.h"

#include <string.h>

void main_menu_open(MainMenu *main_menu, const Content *content, Settings *settings,
                    const LaunchOptions *defaults)
{
    *main_menu = (MainMenu){.content = content, .settings = settings, .defaults = *defaults};
    form_open(&main_menu->form, defaults);
}

void main_menu_close(MainMenu *main_menu)
{
    call_hang_up(&main_menu->server);
    venues_stop_seeking(&main_menu->game_list);
}

void main_menu_load_progress(MainMenu *main_menu)
{
    player_progress_load(&main_menu->progress, main_menu->content, &main_menu->notices);
    // The list of starts may have changed under it.
    main_menu->form.start = 0;
}

void main_menu_return(MainMenu *main_menu, bool performed)
{
    main_menu_load_progress(main_menu);
    if (page_is_on_trail(main_menu, PAGE_STAGES)) {
        bool was_chosen = page_is_on_trail(main_menu, PAGE_STAGE);
        Path path = was_chosen ? stage_list_path(&main_menu->stages, main_menu->chosen_stage) : (Path){""};
        stage_list_scan(&main_menu->stages, &main_menu->notices);
        main_menu->chosen_stage = stage_list_find(&main_menu->stages, path.text);
        while (main_menu_page(main_menu) != (main_menu->chosen_stage < 0 ? PAGE_STAGES : PAGE_STAGE))
            page_turn_back(main_menu);
        if (main_menu->chosen_stage >= 0)
            stage_list_read(&main_menu->stages, main_menu->chosen_stage, main_menu->content,
                            &main_menu->notices);
    } else if (performed) {
        main_menu->depth = 0;
        main_menu->stack[0].cursor = 0;
        // Rooms close when their players leave, so its code is of no more use.
        main_menu->form.room[0] = '\0';
    }
}

void main_menu_show_error(MainMenu *main_menu, const char *cause)
{
    main_menu->error = (JoinError){.kind = JOIN_ERROR_OTHER};
    error_set(&main_menu->error.message, "%s", cause);
    main_menu_open_page(main_menu, PAGE_ERROR);
}

static MainMenuResult take_answer(MainMenu *main_menu)
{
    MainMenuResult result = main_menu->result;
    main_menu->result = MAIN_MENU_CONTINUE;
    return result;
}

static void go_back(MainMenu *main_menu)
{
    if (main_menu_page(main_menu) == PAGE_CONNECTING)
        main_menu->result = MAIN_MENU_CANCEL_JOIN;
    call_hang_up(&main_menu->server);
    page_turn_back(main_menu);
}

static void choose(MainMenu *main_menu, int choice)
{
    if (choice < PAGE_COUNT)
        main_menu_open_page(main_menu, (Page)choice);
    else if (choice == CHOICE_BACK)
        go_back(main_menu);
    else if (page_kind(main_menu)->choose)
        page_kind(main_menu)->choose(main_menu, choice);
}

static bool backs_out(const UiEvent *touch)
{
    const SDL_Event *event = touch->sdl;
    return ui_event_is_back(touch) ||
           (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_RIGHT);
}

static int touch_menu(MainMenu *main_menu, const UiContext *ui, const UiEvent *event)
{
    Menu menu = page_menu(main_menu);
    Place *place = &main_menu->stack[main_menu->depth];
    TypingResult text = menu_handle_typing(ui, &menu, place->cursor, &main_menu->typing, event);
    if (text != TYPING_IGNORED)
        return text == TYPING_DONE ? menu_item_at(&menu, place->cursor)->id : MENU_NO_CHOICE;
    if (backs_out(event)) {
        ui_play_sound(ui, SOUND_MENU_BACK);
        if (place->page != PAGE_TITLE)
            return CHOICE_BACK;
        place->cursor = menu.count - 1;
    }
    int choice = menu_handle_event(ui, &menu, &place->cursor, event);
    place->top = menu_scroll_top(&menu, place->cursor);
    int by = menu_selector_step(ui, &menu, place->cursor, event);
    if (by)
        form_turn(main_menu, (Field)(menu_item_at(&menu, place->cursor)->id - CHOICE_FIELD), by);
    // A click may land on a blank that the pointer had not moved over.
    bool opens_blank = event->clicked && menu_handle_typing(ui, &menu, place->cursor, &main_menu->typing,
                                                            event) == TYPING_HANDLED;
    return opens_blank ? MENU_NO_CHOICE : choice;
}

MainMenuResult main_menu_handle_event(MainMenu *main_menu, const UiContext *ui, const UiEvent *event)
{
    int choice = touch_menu(main_menu, ui, event);
    if (choice != MENU_NO_CHOICE)
        choose(main_menu, choice);
    return take_answer(main_menu);
}

// Games and rooms come and go under the cursor, which should stay with the one that it was on.
static void update_page(MainMenu *main_menu, Micros now)
{
    Place *place = &main_menu->stack[main_menu->depth];
    Page page = place->page;
    Menu menu = page_menu(main_menu);
    UiText label = ui_format("%s", menu_item_at(&menu, place->cursor)->label);
    int before = place->cursor;
    page_kind(main_menu)->update(main_menu, now);
    if (main_menu_page(main_menu) != page)
        return;
    menu = page_menu(main_menu);
    if (strcmp(menu_item_at(&menu, before)->label, label.text) == 0)
        return;
    for (int index = 0; index < menu.count; index++)
        if (strcmp(menu.items[index].label, label.text) == 0)
            place->cursor = index;
}

MainMenuResult main_menu_update(MainMenu *main_menu, Micros now)
{
    if (!main_menu_is_modal(main_menu) && notice_queue_advance(&main_menu->notices))
        main_menu_open_page(main_menu, PAGE_NOTICE);
    if (main_menu_page(main_menu) != PAGE_JOIN)
        venues_stop_seeking(&main_menu->game_list);
    if (main_menu_page(main_menu) != PAGE_SERVER && main_menu_page(main_menu) != PAGE_CONNECTING)
        call_hang_up(&main_menu->server);
    if (page_kind(main_menu)->update)
        update_page(main_menu, now);
    return take_answer(main_menu);
}
