#include "base/password.h"

#include "base/text_file.h"
#include "base/translation.h"

#include <string.h>

enum { FILE_LIMIT = 4096 };

bool password_read(const char *path, Password *password, Error *error)
{
    *password = (Password){""};
    Blob text;
    if (!text_file_read(path, FILE_LIMIT, &text, error))
        return false;
    const char *line = text.bytes + strspn(text.bytes, "\n");
    size_t length = strcspn(line, "\n");
    const char *rest = line + length;
    if (length == 0)
        error_set(error, TR("%s: there is no password in it"), path);
    else if (rest[strspn(rest, " \t\n")] != '\0')
        error_set(error, TR("%s: it should hold the password alone, on one line"), path);
    else if (length > PASSWORD_FILE_MAX_BYTES)
        error_set(error, TR("%s: the password is longer than %d bytes"), path, PASSWORD_FILE_MAX_BYTES);
    else
        memcpy(password->text, line, length);
    blob_free(&text);
    return password->text[0] != '\0';
}
