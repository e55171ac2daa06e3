// What Tansy's context button would do, and what the sign or the prompter says.
#include "screens/hud/pieces.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"
#include "sim/props.h"

static UiText verb_words(Verb verb, const Thing *thing)
{
    static const char *const WORDS[VERB_COUNT] = {
        [VERB_READ] = TR_LATER("read"),
        [VERB_TALK] = TR_LATER("talk"),
        [VERB_OPEN] = TR_LATER("go in"),
        [VERB_PULL] = TR_LATER("pull"),
    };
    if (verb == VERB_UNLOCK)
        return ui_format(TR("unlock with %s"), item_title(thing->item));
    if (verb == VERB_LOCKED)
        return ui_format(TR("Locked. It needs %s."), item_title(thing->item));
    return ui_format("%s", TR(WORDS[verb]));
}

static void draw_speech(const UiContext *ui, const ThingText *words)
{
    SignText speech = sign_text_localise(stage_renderer_options(ui->theatre), words->text);
    const char *text = speech.text;
    LabelStyle body = {{CENTRE_X, 0}, 22, COLOUR_INK, ALIGN_CENTRE, 600};
    float height = 62 + ui_paragraph_height(ui, text, FACE_BOOK, body);
    Rect card = {CENTRE_X - 330, 712 - height, 660, height};
    ui_draw_panel(ui, card, COLOUR_CREAM);
    ui_draw_label(ui, sign_text_localise(stage_renderer_options(ui->theatre), words->title).text,
                  (LabelStyle){{CENTRE_X, card.y + 34}, 15, COLOUR_PLUM, ALIGN_CENTRE, 600});
    body.at.y = card.y + 61;
    ui_draw_paragraph(ui, text, FACE_BOOK, body);
}

void hud_draw_context_prompt(const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    const Level *level = frame->rules.level;
    const Tansy *tansy = &frame->tableau.tansy;
    if (tansy->state != TANSY_ON_STAGE || frame->tableau.match.act == ACT_REHEARSAL)
        return;
    if (tansy->using != NO_THING && level->texts[tansy->using].text[0]) {
        draw_speech(ui, &level->texts[tansy->using]);
        return;
    }
    int player = hud_state_player(state, ROLE_HERO);
    Interaction context = props_interaction(&frame->rules, &frame->tableau);
    if (player == NO_PLAYER || context.verb == VERB_NONE)
        return;
    UiText words = verb_words(context.verb, &level->things[context.thing]);
    KeyHint hint = {.text = words.text};
    if (context.verb != VERB_LOCKED)
        hint.key = input_key_name(ui->input, player, ACTION_CONTEXT);
    // Under the thing, where it hides neither her nor a sign's own title.
    Vec at = hud_map_to_canvas(frame, box_feet(frame_thing_box(frame, context.thing)));
    ui_draw_hint_panel(ui, &hint, 1, (Vec){at.x, at.y + 32}, COLOUR_CREAM);
}
