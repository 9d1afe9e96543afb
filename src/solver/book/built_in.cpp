#include "built_in.hpp"

#ifdef CONNECT4_BOOK_FILE

// The assembler copies the file in. Compiling it as an array would take far longer.
#ifdef __APPLE__
#define CONNECT4_BOOK_SECTION "__TEXT,__const"
#else
#define CONNECT4_BOOK_SECTION ".rodata"
#endif
asm("/* " CONNECT4_BOOK_HASH
    " */\n"
    ".pushsection " CONNECT4_BOOK_SECTION
    "\n"
    "connect4_book_begin: .incbin \"" CONNECT4_BOOK_FILE
    "\"\n"
    "connect4_book_end: .byte 0\n"
    ".popsection");

#pragma GCC visibility push(hidden)
extern const std::uint8_t kBookBegin[] asm("connect4_book_begin");  // NOLINT(*-avoid-c-arrays)
extern const std::uint8_t kBookEnd[] asm("connect4_book_end");      // NOLINT(*-avoid-c-arrays)
#pragma GCC visibility pop

connect4::book::ByteView connect4::book::built_in_bytes() { return {kBookBegin, kBookEnd}; }

#else

connect4::book::ByteView connect4::book::built_in_bytes() { return {}; }

#endif
