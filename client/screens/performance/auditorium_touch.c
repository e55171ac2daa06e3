// What a key, a pad or the mouse means in each phase of a performance.
#include "screens/performance/auditorium.h"

#include "base/words.h"

#define CARD_DEAF_SECONDS 0.6F
#define HAMMERING_SECONDS 0.3F

// A card waits for a player who is still hammering at the stage, or at a scene, to stop.
static bool card_listens(Auditorium *auditorium, const Kit *kit, bool chooses)
{
    bool hammering = auditorium->ignored_at > auditorium->card_since &&
                     kit_since(kit, auditorium->ignored_at) < HAMMERING_SECONDS;
    bool listens = kit_since(kit, auditorium->card_since) > CARD_DEAF_SECONDS && !hammering;
    if (chooses && !listens)
        auditorium->ignored_at = kit->seconds;
    return listens;
}

static bool touch_function_key(Auditorium *auditorium, const Kit *kit, const Moment *moment,
                               const SDL_Event *event)
{
    static const Order DEV_ORDERS[] = {ORDER_DEV_INVULNERABLE, ORDER_DEV_NEXT_MARK, ORDER_DEV_NEXT_ACT,
                                       ORDER_DEV_STEP, ORDER_RESUME};
    if (event->type != SDL_KEYDOWN || (event->key.repeat && event->key.keysym.scancode != SDL_SCANCODE_F8))
        return false;
    SDL_Scancode key = event->key.keysym.scancode;
    if (key == SDL_SCANCODE_F3)
        auditorium->hud.shows_line = !auditorium->hud.shows_line;
    else if (moment->dev && key == SDL_SCANCODE_F10)
        auditorium->hud.shows_boxes = !auditorium->hud.shows_boxes;
    else if (moment->dev && key >= SDL_SCANCODE_F5 && key <= SDL_SCANCODE_F9)
        input_order(kit->input, 0, DEV_ORDERS[key - SDL_SCANCODE_F5]);
    else
        return false;
    return true;
}

static bool can_pause(const Moment *moment)
{
    const Bill *bill = moment_bill(moment);
    bool company = moment->shared && bill->seats[0].present && bill->seats[1].present;
    return bill->phase == PHASE_PLAY && !moment_only_watches(moment) &&
           (!company || bill->seats[moment_own_seat(moment)].pauses_left > 0);
}

// A host with a friend in the room has to choose Leave twice.
static int touch_menu(CardCursor *cursor, const Kit *kit, const Moment *moment, const Menu *menu,
                      const Touch *touch)
{
    int choice = menu_touch(kit, menu, &cursor->line, touch);
    cursor->doubts_leaving &= menu_line_at(menu, cursor->line)->choice == WANT_TO_LEAVE;
    if (choice != WANT_TO_LEAVE || cursor->doubts_leaving || !moment_hosts_a_friend(moment))
        return choice;
    cursor->doubts_leaving = true;
    return NOTHING_CHOSEN;
}

static Want touch_pause_card(Auditorium *auditorium, const Kit *kit, const Moment *moment, const Touch *touch)
{
    if (auditorium->shows_keys) {
        auditorium->shows_keys = touch->gesture.kind == GESTURE_NONE && !touch->clicked;
        return WANT_NOTHING;
    }
    Menu menu = pause_menu(moment, auditorium->cursor);
    int choice =
        touch_backs_out(touch) ? WANT_TO_GO_ON : touch_menu(&auditorium->cursor, kit, moment, &menu, touch);
    if (choice == NOTHING_CHOSEN || choice == WANT_NOTHING)
        return WANT_NOTHING;
    if (choice == WANT_SETTINGS || choice == WANT_COMPANY)
        return (Want)choice;
    if (choice == WANT_KEYS) {
        auditorium->shows_keys = true;
        return WANT_NOTHING;
    }
    if (auditorium->phase == PHASE_PAUSED && choice != WANT_TO_LEAVE)
        auditorium_order_all(kit, moment, ORDER_RESUME);
    auditorium->foyer = auditorium->holds_pause = false;
    input_forget_presses(kit->input);
    return choice == WANT_TO_GO_ON ? WANT_NOTHING : (Want)choice;
}

static Want touch_ending(Auditorium *auditorium, const Kit *kit, const Moment *moment, const Touch *touch)
{
    Menu menu = ending_menu(moment, auditorium->cursor);
    if (touch_backs_out(touch))
        auditorium->cursor.line = menu.count - 1;
    int choice = touch_menu(&auditorium->cursor, kit, moment, &menu, touch);
    if (choice == WANT_TO_GO_ON)
        auditorium_order_all(kit, moment, ORDER_AGAIN);
    return choice == WANT_TO_LEAVE || choice == WANT_OTHER_PART ? (Want)choice : WANT_NOTHING;
}

static void ask_for_pause(Auditorium *auditorium, const Kit *kit, const Moment *moment, int player)
{
    kit_sound(kit, SOUND_MENU_BACK);
    auditorium->cursor = (CardCursor){0};
    auditorium->foyer = !can_pause(moment);
    // The count-in cannot be paused, but what it leads to can.
    auditorium->holds_pause = !moment->dev && (!auditorium->foyer || auditorium->phase == PHASE_COUNT_IN);
    if (auditorium->foyer)
        return;
    input_order(kit->input, player, ORDER_PAUSE);
    auditorium->asked_at = kit->seconds;
}

// Looking at another window is not worth one of the few pauses that a shared show allows.
static bool looks_away(const Auditorium *auditorium, const Moment *moment, const Touch *touch)
{
    return touch->event->type == SDL_WINDOWEVENT &&
           touch->event->window.event == SDL_WINDOWEVENT_FOCUS_LOST && !moment->shared &&
           !auditorium->unattended;
}

void auditorium_mind_pauses(Auditorium *auditorium, const Kit *kit, const Moment *moment)
{
    const Bill *bill = moment_bill(moment);
    bool pause_is_limited = bill->phase == PHASE_PAUSED && bill->phase_until != 0;
    if (pause_is_limited || (bill->phase == PHASE_PLAY && !can_pause(moment)))
        auditorium->holds_pause = false;
    // The server ends the pause of a player who falls silent, as when their machine stalls or sleeps.
    if (auditorium->holds_pause && auditorium->asked_at == 0 && !auditorium->foyer && can_pause(moment))
        ask_for_pause(auditorium, kit, moment, 0);
    for (int player = 0; player < PLAYER_CAP; player++) {
        bool *owed = &auditorium->pauses_owed[player];
        *owed &= kit->input->hands[player].lost_pad && !auditorium_shows_menu(auditorium);
        if (*owed && can_pause(moment)) {
            *owed = false;
            ask_for_pause(auditorium, kit, moment, player);
        }
    }
}

static Want touch_as_audience(GestureKind gesture)
{
    if (gesture == GESTURE_LEFT || gesture == GESTURE_RIGHT)
        return WANT_TO_FOLLOW_OTHER;
    return gesture == GESTURE_CHOOSE ? WANT_SEAT : WANT_NOTHING;
}

Want auditorium_touch(Auditorium *auditorium, const Kit *kit, const Moment *moment, const Touch *touch)
{
    GestureKind gesture = touch->gesture.kind;
    bool chooses = gesture == GESTURE_CHOOSE || touch->clicked;
    bool listens = card_listens(auditorium, kit, chooses);
    bool called_here = auditorium->foyer || (auditorium->phase == PHASE_PAUSED &&
                                             moment->players[moment_bill(moment)->paused_by] != NO_PLAYER);
    bool before_curtain = auditorium->backdrop == BACKDROP_CURTAIN && listens;
    if (gesture == GESTURE_UNPLUGGED && auditorium->phase != PHASE_PLAY)
        auditorium->pauses_owed[touch->gesture.player] = true;
    if (gesture == GESTURE_UNPLUGGED && !can_pause(moment) && !auditorium_shows_menu(auditorium))
        hud_tell(&auditorium->hud, TR("A gamepad is unplugged. Plug it back in, or go on with the keys."));
    if (touch_function_key(auditorium, kit, moment, touch->event))
        return WANT_NOTHING;
    if (auditorium_shows_menu(auditorium))
        return listens || called_here ? touch_pause_card(auditorium, kit, moment, touch) : WANT_NOTHING;
    if (auditorium->backdrop == BACKDROP_SCENE) {
        if (touch_backs_out(touch))
            scene_skip(&auditorium->scene, kit);
        else if (chooses && auditorium->curtain_raised == 1)
            scene_hurry(&auditorium->scene, kit);
    } else if (auditorium->phase == PHASE_ENDING) {
        return before_curtain ? touch_ending(auditorium, kit, moment, touch) : WANT_NOTHING;
    } else if (gesture == GESTURE_PAUSE ||
               ((gesture == GESTURE_UNPLUGGED || looks_away(auditorium, moment, touch)) &&
                can_pause(moment))) {
        ask_for_pause(auditorium, kit, moment, touch->gesture.player);
    } else if (moment_only_watches(moment)) {
        return touch_as_audience(gesture);
    } else if (before_curtain && auditorium->phase == PHASE_TRICKS) {
        tricks_touch(kit, moment, auditorium->trick_cursors, touch);
    } else if (before_curtain && auditorium->phase == PHASE_HALF_TIME && chooses) {
        auditorium_order_all(kit, moment, ORDER_PASS_SCENE);
    }
    return WANT_NOTHING;
}
