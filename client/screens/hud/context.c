// What Tansy's context button would do, and what the sign or the prompter says.
#include "screens/hud/pieces.h"

#include "base/words.h"
#include "screens/kit/names.h"
#include "sim/props.h"

static Phrase verb_words(Verb verb, const Thing *thing)
{
    static const char *const WORDS[VERB_COUNT] = {
        [VERB_READ] = TR_LATER("read"),
        [VERB_TALK] = TR_LATER("talk"),
        [VERB_OPEN] = TR_LATER("go in"),
        [VERB_PULL] = TR_LATER("pull"),
    };
    if (verb == VERB_UNLOCK)
        return phrase(TR("unlock with %s"), item_title(thing->item));
    if (verb == VERB_LOCKED)
        return phrase(TR("Locked. It needs %s."), item_title(thing->item));
    return phrase("%s", TR(WORDS[verb]));
}

static void draw_speech(const Kit *kit, const Words *words)
{
    Lettering speech = aids_letter(theatre_aids(kit->theatre), words->text);
    const char *text = speech.text;
    Slug body = {{CENTRE_X, 0}, 22, COLOUR_INK, ALIGN_CENTRE, 600};
    float height = 62 + print_paragraph_height(kit, text, FACE_BOOK, body);
    Rect card = {CENTRE_X - 330, 712 - height, 660, height};
    print_card(kit, card, COLOUR_CREAM);
    print_label(kit, aids_letter(theatre_aids(kit->theatre), words->title).text,
                (Slug){{CENTRE_X, card.y + 34}, 15, COLOUR_PLUM, ALIGN_CENTRE, 600});
    body.at.y = card.y + 61;
    print_paragraph(kit, text, FACE_BOOK, body);
}

void hud_draw_context(const Kit *kit, const Moment *moment)
{
    const Frame *frame = moment->frame;
    const Level *level = frame->rules.level;
    const Tansy *tansy = &frame->tableau.tansy;
    if (tansy->state != TANSY_ON_STAGE || frame->tableau.bill.act == ACT_REHEARSAL)
        return;
    if (tansy->using != NO_THING && level->words[tansy->using].text[0]) {
        draw_speech(kit, &level->words[tansy->using]);
        return;
    }
    int player = moment_player(moment, ROLE_HERO);
    Context context = props_context(&frame->rules, &frame->tableau);
    if (player == NO_PLAYER || context.verb == VERB_NONE)
        return;
    Phrase words = verb_words(context.verb, &level->things[context.thing]);
    Hint hint = {.words = words.text};
    if (context.verb != VERB_LOCKED)
        hint.key = input_key_name(kit->input, player, ACTION_CONTEXT);
    // Under the thing, where it hides neither her nor a sign's own title.
    Vec at = hud_place(frame, box_feet(frame_thing_box(frame, context.thing)));
    print_slip(kit, &hint, 1, (Vec){at.x, at.y + 32}, COLOUR_CREAM);
}
