// The functions of shared/base/page.h, as Emscripten's linker takes them. Each turns pointers into strings or arrays,
// and calls the page. Emscripten copies their text into the game's script, so they can use nothing else in this file.
/* global mergeInto, LibraryManager, Module, UTF8ToString, HEAPU8 */
mergeInto(LibraryManager.library, {
    // SDL's audio uses these two without declaring them.
    page_has_file__deps: ['$autoResumeAudioContext', '$dynCall'],
    page_has_file: function (name) { return Module.page.hasFile(UTF8ToString(name)); },
    page_lock: function (folder) { return Module.page.lock(UTF8ToString(folder)); },
    page_unlock: function (folder) { Module.page.unlock(UTF8ToString(folder)); },
    page_socket_open: function () { return Module.page.sockets.open(); },
    page_socket_next: function (socket, bytes, capacity) {
        return Module.page.sockets.next(socket, HEAPU8.subarray(bytes, bytes + capacity));
    },
    page_socket_close_reason: function (socket) { return Module.page.sockets.closeReason(socket); },
    page_socket_backlog: function (socket) { return Module.page.sockets.backlog(socket); },
    page_socket_send: function (socket, bytes, size) {
        Module.page.sockets.send(socket, HEAPU8.slice(bytes, bytes + size));
    },
    page_socket_close: function (socket, reason) { Module.page.sockets.close(socket, reason); },
    page_key_symbol: function (scancode, usual) { return Module.page.keySymbol(scancode, usual); },
    page_copy: function (text) { return Module.page.copy(UTF8ToString(text)); },
    page_show_link: function (link) { Module.page.showLink(UTF8ToString(link)); },
    page_fail: function (message) { Module.page.fail(UTF8ToString(message)); },
});
