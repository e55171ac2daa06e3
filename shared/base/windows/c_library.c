// Windows' C library takes text in the machine's old code page. The linker sends four of its functions here
// instead (--wrap), so that they take and give UTF-8, in the game and in its libraries alike.
#include "base/numbers.h"
#include "base/windows/win32.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

FILE *utf8_fopen(const char *path, const char *mode) __asm__("__wrap_fopen");
int utf8_remove(const char *path) __asm__("__wrap_remove");
char *utf8_getenv(const char *name) __asm__("__wrap_getenv");
char *utf8_strerror(int cause) __asm__("__wrap_strerror");
char *library_strerror(int cause) __asm__("__real_strerror");

// Every file is binary. Unlike the library's own, it knows C11's "x".
FILE *utf8_fopen(const char *path, const char *mode)
{
    bool updates = strchr(mode, '+');
    int access = updates ? O_RDWR : mode[0] == 'r' ? O_RDONLY : O_WRONLY;
    int creation = mode[0] == 'w' ? O_CREAT | O_TRUNC : mode[0] == 'a' ? O_CREAT | O_APPEND : 0;
    int descriptor = descriptor_open(path, access | creation | (strchr(mode, 'x') ? O_EXCL : 0), NULL);
    return descriptor_stream(descriptor, (char[]){mode[0], 'b', updates ? '+' : '\0', '\0'});
}

int utf8_remove(const char *path)
{
    WidePath wide = wide_path(path);
    DWORD attributes = GetFileAttributesW(wide.text);
    bool is_folder = attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
    return (is_folder ? RemoveDirectoryW(wide.text) : DeleteFileW(wide.text)) || fail_with_last_error() ? 0
                                                                                                        : -1;
}

// Each is "NAME=value", and NULL ends them. Global, as the environment is.
static char **variables;

void environment_load(void)
{
    wchar_t *block = GetEnvironmentStringsW();
    size_t count = 0;
    for (const wchar_t *entry = block; entry && *entry; entry += wcslen(entry) + 1)
        count++;
    variables = calloc(count + 1, sizeof *variables);
    const wchar_t *entry = block;
    for (size_t i = 0; variables && i < count; i++, entry += wcslen(entry) + 1)
        variables[i] = utf8_from_wide(entry);
    FreeEnvironmentStringsW(block);
}

char *utf8_getenv(const char *name)
{
    size_t length = strlen(name);
    for (char **variable = variables; variable && *variable; variable++) {
        if (_strnicmp(*variable, name, length) == 0 && (*variable)[length] == '=')
            return *variable + length + 1;
    }
    return NULL;
}

// A negative cause is from fail_with_last_error.
char *utf8_strerror(int cause)
{
    if (cause >= 0)
        return library_strerror(cause);
    // Wine has no words for these two.
    if (-cause == WSAEADDRINUSE)
        return "Address already in use";
    if (-cause == WSAEADDRNOTAVAIL)
        return "Cannot assign requested address";
    static _Thread_local char text[768];
    wchar_t wide[sizeof text / 3];
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                                      FORMAT_MESSAGE_MAX_WIDTH_MASK,
                                  NULL, (DWORD)-cause, 0, wide, COUNT_OF(wide), NULL);
    while (length > 0 && wcschr(L" .\r\n", wide[length - 1]))
        wide[--length] = L'\0';
    if (length == 0 || !WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, sizeof text, NULL, NULL))
        snprintf(text, sizeof text, "Windows error %d", -cause);
    return text;
}
