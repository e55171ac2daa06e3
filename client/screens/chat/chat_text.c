#include "screens/chat/chat_text.h"

#include "screens/ui/display_names.h"

const char *heckle_text(Heckle heckle)
{
    static const char *const TEXTS[HECKLE_COUNT] = {[HECKLE_BRAVO] = TR_LATER("Bravo!"),
                                                    [HECKLE_BOO] = TR_LATER("Boo!"),
                                                    [HECKLE_BEHIND_YOU] = TR_LATER("Behind you!"),
                                                    [HECKLE_ENCORE] = TR_LATER("Encore!")};
    return TR(TEXTS[heckle]);
}

static UiText refusal_text(int32_t refusal)
{
    static const char *const TEXTS[LOBBY_REFUSAL_COUNT] = {
        [REFUSAL_NOT_NOW] = TR_LATER("That is not possible just now."),
        [REFUSAL_NOT_READY] = TR_LATER("The other player is not ready."),
        [REFUSAL_OTHER_IS_AWAY] = TR_LATER("The other player is disconnected, and cannot answer."),
        [REFUSAL_UNKNOWN_STAGE] = TR_LATER("The server does not have that stage."),
        [REFUSAL_NO_DUEL_STAGE] = TR_LATER("That stage is not made for duels."),
        [REFUSAL_BAD_SAVE] = TR_LATER("The server could not load that saved run."),
        [REFUSAL_AUDIENCE_FULL] = TR_LATER("There is no room for another spectator."),
        [REFUSAL_DRAINING] = TR_LATER("The server is about to stop, and starts no new match."),
    };
    if (refusal == REFUSAL_TOO_FAST)
        return ui_format(TR("Not sent: too fast. The limit is %d lines at once, then one every %d s."),
                         CHAT_BURST, CHAT_EVERY_SECONDS);
    return ui_format("%s", TR(TEXTS[refusal]));
}

static UiText agreement_text(int32_t proposal, const char *name)
{
    if (proposal == PROPOSAL_SWAP_PARTS)
        return ui_format(TR("%s agreed to swap roles."), name);
    return ui_format(proposal == PROPOSAL_LONG_PAUSE ? TR("%s agreed to a longer pause.")
                                                     : TR("%s agreed to end the match."),
                     name);
}

UiText chat_event_text(const ChatLine *line)
{
    UiText name = person_title(line->name, line->person);
    switch (line->kind) {
    case CHAT_HECKLED:
        return ui_format(TR("%s calls: %s"), name.text, heckle_text((Heckle)line->detail));
    case CHAT_REFUSED:
        return refusal_text(line->detail);
    case CHAT_JOINED:
        return ui_format(TR("%s has joined."), name.text);
    case CHAT_LEFT:
        return ui_format(TR("%s has left."), name.text);
    case CHAT_RENAMED:
        return ui_format(TR("%s is now called %s."), person_title(line->text, line->person).text, name.text);
    case CHAT_TOOK_SEAT:
        return ui_format(TR("It is %s’s turn to play."), name.text);
    case CHAT_ACCEPTED:
        return agreement_text(line->detail, name.text);
    case CHAT_DECLINED:
        return ui_format(TR("%s said no."), name.text);
    case CHAT_LAPSED:
        return ui_format(TR("%s got no answer."), name.text);
    default:
        return (UiText){""};
    }
}
