// The Understudy's card while they cast a set piece: the slot under the cursor, what could go in it and at
// what price, the purse, and the keys.
#include "screens/hud/hud_private.h"

#include "screens/ui/display_names.h"
#include "sim/behaviour.h"
#include "sim/casting.h"

#define REFUSAL_SECONDS 1.2F

enum { CHOICE_HEIGHT = 42, CHOICE_PITCH = 42, PURSE_WIDTH = 108, LOW_TITLE_WIDTH = 90, KEY_HINTS = 4 };

// In the show they lie under the boards, where the key lists were. A duel leaves the left half to Tansy,
// and the floor's front edge in view, where trapdoors and water show.
static const Rect SHOW_PLAN = {4, 588, 370, 130};
static const Rect SHOW_CARD = {906, 588, 370, 130};
static const Rect DUEL_CARD = {644, 596, 632, 122};
enum { DUEL_KEYS_WIDTH = 232 };

// ---- Prices

static const Thing *cursor_thing(const Frame *frame)
{
    return casting_slot_thing(&frame->rules, &frame->tableau, frame->tableau.casting.cursor);
}

static int32_t cost_with(const Frame *frame, int32_t slot, int32_t choice)
{
    Casting casting = frame->tableau.casting;
    casting.slots[slot] = choice;
    return casting_cost(&frame->rules, casting.piece, casting.slots);
}

int32_t casting_price(const Frame *frame, int32_t slot, int32_t choice)
{
    return cost_with(frame, slot, choice) - cost_with(frame, slot, SLOT_EMPTY);
}

// Whether the slot can hold that at all, whatever it costs.
static bool is_offered(const Frame *frame, int32_t slot, int32_t choice)
{
    const Tableau *tableau = &frame->tableau;
    int32_t thing = casting_thing(&frame->rules, tableau, slot);
    if (choice == tableau->casting.slots[slot] || thing_spent(tableau, thing))
        return choice == tableau->casting.slots[slot];
    if (choice == SLOT_EMPTY || frame->rules.level->things[thing].kind != THING_PUPPET)
        return choice <= 1;
    return casting_offers(&frame->rules, tableau, choice - 1);
}

static bool can_afford_more_in(const Frame *frame, int32_t slot)
{
    int32_t budget = casting_budget(&frame->rules, &frame->tableau);
    int32_t spent = cost_with(frame, slot, frame->tableau.casting.slots[slot]);
    for (int32_t choice = 1; choice <= frame->rules.cast->count && spent < budget; choice++) {
        int32_t cost = is_offered(frame, slot, choice) ? cost_with(frame, slot, choice) : 0;
        if (cost > spent && cost <= budget)
            return true;
    }
    return false;
}

bool casting_can_spend(const Frame *frame)
{
    const SetPiece *piece = level_set_piece(frame->rules.level, frame->tableau.casting.piece);
    for (int32_t slot = 0; slot < piece->slot_count; slot++)
        if (can_afford_more_in(frame, slot))
            return true;
    return false;
}

void coin_draw(const UiContext *ui, Vec centre, float radius, int32_t figure, Colour colour)
{
    shape_disc(ui->canvas, centre, radius, COLOUR_INK);
    shape_disc(ui->canvas, centre, radius - 1, colour);
    // It is as large as its coin, whatever the size of other text.
    bool large = text_is_large(ui->canvas);
    float size = roundf(radius * 1.3F);
    text_set_large(ui->canvas, false);
    ui_draw_figures(
        ui, ui_format("%d", figure).text,
        (LabelStyle){{centre.x, centre.y + size * 0.36F}, size, COLOUR_INK, ALIGN_CENTRE, radius * 1.6F});
    text_set_large(ui->canvas, large);
}

// ---- The slot

// In the order that the up key goes through them. Those that cost too much are faint.
static void draw_choices(const UiContext *ui, const Frame *frame, Rect row)
{
    const Casting *casting = &frame->tableau.casting;
    int32_t choices[ACTOR_TYPE_CAP + 1];
    int count = 0;
    for (int32_t choice = 0; choice <= frame->rules.cast->count; choice++)
        if (is_offered(frame, casting->cursor, choice))
            choices[count++] = choice;
    float pitch = fminf(CHOICE_PITCH, row.width / (float)count);
    float opacity = canvas_opacity(ui->canvas, 1);
    for (int i = 0; i < count; i++) {
        Rect cell = {roundf(row.x + pitch * (float)i), row.y, roundf(pitch), row.height};
        bool affordable =
            cost_with(frame, casting->cursor, choices[i]) <= casting_budget(&frame->rules, &frame->tableau);
        canvas_opacity(ui->canvas, opacity * (affordable ? 1 : 0.35F));
        if (choices[i] == casting->slots[casting->cursor]) {
            shape_rect(ui->canvas, cell, COLOUR_GILT);
            shape_frame(ui->canvas, cell, 2, COLOUR_INK);
        }
        casting_icon_draw(ui, frame, casting->cursor, choices[i], rect_inset(cell, 3));
        canvas_opacity(ui->canvas, opacity);
        if (choices[i] != SLOT_EMPTY)
            coin_draw(ui, (Vec){cell.x + cell.width - 8, cell.y + cell.height - 8}, 9,
                      casting_price(frame, casting->cursor, choices[i]),
                      affordable ? COLOUR_MARIGOLD : COLOUR_BUFF);
    }
    canvas_opacity(ui->canvas, opacity);
}

static UiText slot_title(const Frame *frame)
{
    const Casting *casting = &frame->tableau.casting;
    int32_t type = casting_puppet(&frame->rules, &frame->tableau, casting->cursor);
    if (cursor_thing(frame)->kind != THING_PUPPET)
        return ui_format("%s", TR(machine_of(cursor_thing(frame)->kind)->object.label));
    return type == NO_ACTOR_TYPE ? ui_format("%s", TR("An empty place"))
                                 : actor_type_own_title(frame->rules.cast, type);
}

// Its behaviour's lesson would not say what its higher price buys.
static bool is_quicker_twin(const Cast *cast, int32_t type)
{
    const ActorType *own = &cast->types[type];
    const ActorType *first = cast->types;
    while (first->behaviour != own->behaviour)
        first++;
    return own->warn_ticks < first->warn_ticks && own->reload_ticks < first->reload_ticks;
}

// What it does, for the Understudy; or how to beat it, for Tansy.
static UiText slot_description(const Frame *frame, bool for_hero)
{
    const Tableau *tableau = &frame->tableau;
    int32_t slot = tableau->casting.cursor;
    int32_t type = casting_puppet(&frame->rules, tableau, slot);
    const BehaviourCode *puppet =
        type == NO_ACTOR_TYPE ? NULL : behaviour_of(&frame->rules.cast->types[type]);
    const char *own = !puppet ? NULL : for_hero ? puppet->text.answer : puppet->text.lesson;
    const char *cue = machine_of(cursor_thing(frame)->kind)->text.cue;
    if (thing_spent(tableau, casting_thing(&frame->rules, tableau, slot)))
        return ui_format("%s", TR("She has folded this one already."));
    if (puppet && !for_hero && is_quicker_twin(frame->rules.cast, type))
        return ui_format(TR("Like the %s, but it warns and reloads more quickly."),
                         actor_type_title(frame->rules.cast, type));
    if (puppet || for_hero)
        return ui_format("%s", own ? TR(own) : "");
    if (tableau->casting.slots[slot] == SLOT_EMPTY && !can_afford_more_in(frame, slot))
        return ui_format(
            "%s", TR("Too dear for your purse. Change another puppet, or empty its place to pay for this."));
    if (cursor_thing(frame)->kind == THING_PUPPET)
        return ui_format("%s", TR("Choose a puppet for it. Each repeat of a puppet costs more."));
    if (tableau->casting.slots[slot] == SLOT_EMPTY || !cue)
        return ui_format("%s", TR("It is left out. Buy it, and you can cue it in the fight."));
    return ui_format(TR("In the fight, spend a cue to %s."), TR(cue));
}

static void draw_slot(const UiContext *ui, const Frame *frame, Rect area, bool for_hero)
{
    int32_t type = casting_puppet(&frame->rules, &frame->tableau, frame->tableau.casting.cursor);
    ui_draw_label(ui, slot_title(frame).text,
                  (LabelStyle){{area.x, area.y + 16}, 16, COLOUR_PLUM, ALIGN_LEFT, area.width - 110});
    if (type != NO_ACTOR_TYPE)
        ui_draw_figures(ui, ui_format(TR("health %d"), frame->rules.cast->types[type].card).text,
                        (LabelStyle){{area.x + area.width, area.y + 16}, 14, COLOUR_PLUM, ALIGN_RIGHT, 104});
    float choices_height = for_hero ? 0 : CHOICE_HEIGHT;
    ui_draw_text_box(ui, slot_description(frame, for_hero).text, FACE_ITALIC,
                     (LabelStyle){.size = for_hero ? 22 : 19, .colour = COLOUR_INK},
                     (Rect){area.x, area.y + 22, area.width, area.height - 24 - choices_height});
    if (!for_hero)
        draw_choices(ui, frame,
                     (Rect){area.x, area.y + area.height - CHOICE_HEIGHT, area.width, CHOICE_HEIGHT});
}

// ---- The purse and the keys

static void draw_purse(const Hud *hud, const UiContext *ui, const Frame *frame, Rect area)
{
    bool refused =
        hud->status.cue_refused_at > 0 && ui_seconds_since(ui, hud->status.cue_refused_at) < REFUSAL_SECONDS;
    coin_draw(ui, (Vec){area.x + 18, rect_centre(area).y}, fminf(18, area.height / 2),
              casting_coins_left(&frame->rules, &frame->tableau), refused ? COLOUR_CORAL : COLOUR_MARIGOLD);
    ui_draw_text_box(ui, refused ? TR("is not enough") : TR("left in the purse"), FACE_ITALIC,
                     (LabelStyle){.size = 19, .colour = refused ? COLOUR_WIRE : COLOUR_PLUM},
                     (Rect){area.x + 42, area.y, area.width - 42, area.height});
}

static void draw_keys(const UiContext *ui, const HudState *state, int columns, Rect area)
{
    const Tableau *tableau = &state->frame->tableau;
    int player = hud_state_player(state, ROLE_UNDERSTUDY);
    bool carrying = tableau->casting.carrying;
    const char *finish = tableau->match.phase == PHASE_CASTING     ? TR_AS("casting", "ready")
                         : tableau->match.phase == PHASE_REHEARSAL ? TR("fight")
                                                                   : TR_AS("casting", "done");
    KeyHint hints[KEY_HINTS] = {
        key_hint_for_buttons(ui, player, BUTTON_LEFT | BUTTON_RIGHT,
                             carrying ? TR("carry it") : TR("next place")),
        key_hint_for_buttons(ui, player, BUTTON_JUMP | BUTTON_DUCK, TR("change")),
        key_hint_for_buttons(ui, player, BUTTON_CONTEXT, carrying ? TR("put it down") : TR("pick it up")),
        key_hint_for_buttons(ui, player, BUTTON_ATTACK, finish),
    };
    // A gamepad's jump button works too, but nobody would look for it opposite down.
    if (ui->input->players[player].device == DEVICE_PAD) {
        hints[0] = (KeyHint){{"◀"}, {"▶"}, hints[0].text};
        hints[1] = (KeyHint){{"▲"}, {"▼"}, hints[1].text};
    }
    key_hints_draw_grid(ui, hints, KEY_HINTS, columns, area);
}

static void draw_purse_and_keys(const Hud *hud, const UiContext *ui, const HudState *state, Rect panel)
{
    Rect inner = rect_grown(panel, -8, -2);
    ui_draw_plain_panel(ui, panel, COLOUR_CREAM);
    draw_purse(hud, ui, state->frame, (Rect){inner.x, inner.y, PURSE_WIDTH, inner.height});
    draw_keys(ui, state, 2,
              (Rect){inner.x + PURSE_WIDTH + 12, inner.y, inner.width - PURSE_WIDTH - 12, inner.height});
}

static Rect among_the_audience(Rect panel)
{
    return (Rect){panel.x, AUDIENCE_TOP, panel.width, SHOW_CARD.y + SHOW_CARD.height - AUDIENCE_TOP};
}

// With a floor in the way, all three panels shrink to the height of the key lists.
static void draw_low(const Hud *hud, const UiContext *ui, const HudState *state, Rect middle)
{
    Rect card = among_the_audience(SHOW_CARD);
    Rect inner = rect_grown(card, -8, -4);
    casting_plan_draw_row(ui, state->frame, among_the_audience(SHOW_PLAN));
    draw_purse_and_keys(hud, ui, state, among_the_audience(middle));
    ui_draw_plain_panel(ui, card, COLOUR_CREAM);
    ui_draw_text_box(ui, slot_title(state->frame).text, FACE_ITALIC,
                     (LabelStyle){.size = 19, .colour = COLOUR_PLUM},
                     (Rect){inner.x, inner.y, LOW_TITLE_WIDTH - 4, inner.height});
    draw_choices(ui, state->frame,
                 (Rect){inner.x + LOW_TITLE_WIDTH, inner.y, inner.width - LOW_TITLE_WIDTH, inner.height});
}

static void draw_for_show(const Hud *hud, const UiContext *ui, const HudState *state, MessageStack *stack)
{
    Rect middle;
    if (!message_stack_take(stack, 2, &middle))
        return;
    if (layout_has_floor_under(stack->layout, SHOW_CARD.y)) {
        draw_low(hud, ui, state, middle);
        return;
    }
    casting_plan_draw_small(ui, state->frame, SHOW_PLAN);
    draw_purse_and_keys(hud, ui, state, middle);
    ui_draw_plain_panel(ui, SHOW_CARD, COLOUR_CREAM);
    draw_slot(ui, state->frame, rect_grown(SHOW_CARD, -10, -5), false);
}

static void draw_for_duel(const Hud *hud, const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    const MatchState *match = hud_state_match(state);
    int32_t seat = role_seat(match, ROLE_UNDERSTUDY);
    bool own = state->players[seat] != NO_PLAYER;
    bool ready = match->seats[seat].ready;
    Rect inner = rect_grown(DUEL_CARD, -12, -2);
    Rect side = {inner.x + inner.width - DUEL_KEYS_WIDTH + 20, inner.y, DUEL_KEYS_WIDTH - 20, inner.height};
    Rect under_purse = {side.x, side.y + 30, side.width, side.height - 30};
    casting_plan_draw_on_stage(ui, state);
    ui_draw_plain_panel(ui, DUEL_CARD, COLOUR_CREAM);
    shape_rect(ui->canvas, (Rect){side.x - 10, side.y + 4, 1, side.height - 8}, COLOUR_FADED);
    draw_slot(ui, frame, (Rect){inner.x, inner.y, inner.width - DUEL_KEYS_WIDTH, inner.height},
              !own && !hud_state_is_spectator(state));
    draw_purse(hud, ui, frame, (Rect){side.x, side.y, side.width, 30});
    if (own && !ready)
        draw_keys(ui, state, 1, under_purse);
    else
        ui_draw_text_box(
            ui, ready ? TR("The cast is ready.") : TR("The Understudy is choosing the cast."), FACE_ITALIC,
            (LabelStyle){.size = 22, .colour = ready ? COLOUR_TEAL : COLOUR_INK, .align = ALIGN_CENTRE},
            under_purse);
}

bool casting_card_is_shown(const HudState *state)
{
    const Tableau *tableau = &state->frame->tableau;
    return tableau->casting.piece != NO_THING &&
           (tableau->match.phase == PHASE_CASTING || (tableau->casting.open && hud_shows_key_hints(state)));
}

void casting_card_draw(const Hud *hud, const UiContext *ui, const HudState *state, MessageStack *stack)
{
    if (hud_state_match(state)->phase == PHASE_CASTING)
        draw_for_duel(hud, ui, state);
    else
        draw_for_show(hud, ui, state, stack);
}
