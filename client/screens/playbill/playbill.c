// What the playbill does with a touch, and with a frame.
#include "screens/playbill/call.h"
#include "screens/playbill/form.h"

#include <string.h>

void playbill_open(Playbill *playbill, const Content *content, Settings *settings, const Booking *defaults)
{
    *playbill = (Playbill){.content = content, .settings = settings, .defaults = *defaults};
    form_open(&playbill->form, defaults);
}

void playbill_close(Playbill *playbill)
{
    call_hang_up(&playbill->call);
    venues_stop_seeking(&playbill->venues);
}

void playbill_read_career(Playbill *playbill)
{
    career_read(&playbill->career, playbill->content, &playbill->notices);
    // The list of starts may have changed under it.
    playbill->form.start = 0;
}

void playbill_return(Playbill *playbill, bool performed)
{
    playbill_read_career(playbill);
    if (page_is_on_trail(playbill, PAGE_STAGES)) {
        bool was_chosen = page_is_on_trail(playbill, PAGE_STAGE);
        Path path = was_chosen ? stage_list_path(&playbill->stages, playbill->chosen_stage) : (Path){""};
        stage_list_scan(&playbill->stages, &playbill->notices);
        playbill->chosen_stage = stage_list_find(&playbill->stages, path.text);
        while (playbill_page(playbill) != (playbill->chosen_stage < 0 ? PAGE_STAGES : PAGE_STAGE))
            page_turn_back(playbill);
        if (playbill->chosen_stage >= 0)
            stage_list_read(&playbill->stages, playbill->chosen_stage, playbill->content, &playbill->notices);
    } else if (performed) {
        playbill->depth = 0;
        playbill->trail[0].cursor = 0;
        // Rooms close when their players leave, so its code is of no more use.
        playbill->form.room[0] = '\0';
    }
}

void playbill_regret(Playbill *playbill, const char *cause)
{
    playbill->setback = (Setback){.kind = SETBACK_OTHER};
    error_set(&playbill->setback.words, "%s", cause);
    playbill_turn_to(playbill, PAGE_REGRET);
}

static PlaybillAnswer take_answer(Playbill *playbill)
{
    PlaybillAnswer answer = playbill->answer;
    playbill->answer = PLAYBILL_STAYS;
    return answer;
}

static void go_back(Playbill *playbill)
{
    if (playbill_page(playbill) == PAGE_CALLING)
        playbill->answer = PLAYBILL_CANCELLED;
    call_hang_up(&playbill->call);
    page_turn_back(playbill);
}

static void choose(Playbill *playbill, int choice)
{
    if (choice < PAGE_COUNT)
        playbill_turn_to(playbill, (Page)choice);
    else if (choice == CHOICE_BACK)
        go_back(playbill);
    else if (page_kind(playbill)->choose)
        page_kind(playbill)->choose(playbill, choice);
}

static bool backs_out(const Touch *touch)
{
    const SDL_Event *event = touch->event;
    return touch_backs_out(touch) ||
           (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_RIGHT);
}

static Typed touch_blank(Playbill *playbill, const Kit *kit, const Menu *menu, int cursor, const Touch *touch)
{
    const MenuLine *line = menu_line_at(menu, cursor);
    if (!line->typed)
        return TYPED_NOTHING;
    Blank blank = form_blank(playbill, (Field)(line->choice - CHOICE_FIELD));
    return screen_keyboard_touch(&playbill->keyboard, kit, menu, cursor, blank.text, blank.size, touch);
}

static int touch_menu(Playbill *playbill, const Kit *kit, const Touch *touch)
{
    Menu menu = page_menu(playbill);
    Place *place = &playbill->trail[playbill->depth];
    Typed typed = touch_blank(playbill, kit, &menu, place->cursor, touch);
    if (typed != TYPED_NOTHING)
        return typed == TYPED_FINISHED ? menu_line_at(&menu, place->cursor)->choice : NOTHING_CHOSEN;
    if (backs_out(touch)) {
        kit_sound(kit, SOUND_MENU_BACK);
        if (place->page != PAGE_FRONT)
            return CHOICE_BACK;
        place->cursor = menu.count - 1;
    }
    int choice = menu_touch(kit, &menu, &place->cursor, touch);
    place->top = menu_top(&menu, place->cursor);
    int by = menu_turn(kit, &menu, place->cursor, touch);
    if (by)
        form_turn(playbill, (Field)(menu_line_at(&menu, place->cursor)->choice - CHOICE_FIELD), by);
    // A click may land on a blank that the pointer had not moved over.
    bool opens_blank = touch->clicked && touch_blank(playbill, kit, &menu, place->cursor, touch) == TYPED_ON;
    return opens_blank ? NOTHING_CHOSEN : choice;
}

PlaybillAnswer playbill_touch(Playbill *playbill, const Kit *kit, const Touch *touch)
{
    int choice = touch_menu(playbill, kit, touch);
    if (choice != NOTHING_CHOSEN)
        choose(playbill, choice);
    return take_answer(playbill);
}

// Games and rooms come and go under the cursor, which should stay with the one that it was on.
static void update_page(Playbill *playbill, Micros now)
{
    Place *place = &playbill->trail[playbill->depth];
    Page page = place->page;
    Menu menu = page_menu(playbill);
    Phrase label = phrase("%s", menu_line_at(&menu, place->cursor)->label);
    int before = place->cursor;
    page_kind(playbill)->update(playbill, now);
    if (playbill_page(playbill) != page)
        return;
    menu = page_menu(playbill);
    if (strcmp(menu_line_at(&menu, before)->label, label.text) == 0)
        return;
    for (int index = 0; index < menu.count; index++)
        if (strcmp(menu.lines[index].label, label.text) == 0)
            place->cursor = index;
}

PlaybillAnswer playbill_update(Playbill *playbill, Micros now)
{
    if (!playbill_is_interrupted(playbill) && notices_take(&playbill->notices))
        playbill_turn_to(playbill, PAGE_NOTICE);
    if (playbill_page(playbill) != PAGE_JOIN)
        venues_stop_seeking(&playbill->venues);
    if (playbill_page(playbill) != PAGE_SERVER && playbill_page(playbill) != PAGE_CALLING)
        call_hang_up(&playbill->call);
    if (page_kind(playbill)->update)
        update_page(playbill, now);
    return take_answer(playbill);
}
