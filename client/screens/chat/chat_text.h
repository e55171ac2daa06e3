// The words for a line of the chat, in the player's language.
#pragma once

#include "net/chat.h"
#include "screens/ui/ui_text.h"

const char *heckle_text(Heckle heckle);
// For any line but CHAT_SAID and CHAT_NOTICE, which bring their own text.
UiText chat_event_text(const ChatLine *line);
