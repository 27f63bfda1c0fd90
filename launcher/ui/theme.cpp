#include "ui/theme.hpp"

namespace parlor::ui {

Colors colors_of(Theme theme) {
  switch (theme) {
    case Theme::dark:
      return {{theme, rgb(0x16181d), rgb(0x22252d), rgb(0xeceef2), rgb(0xa0a7b4), rgb(0x8f92ff),
               rgb(0xff8a80)},
              rgb(0x191b21),
              rgb(0x363a46),
              rgb(0x12132b),
              rgb(0x5fd39a),
              rgb(0xf2c14e),
              black.faded(0.35F)};
    case Theme::high_contrast:
      return {{theme, black, black, white, rgb(0xe0e0e0), rgb(0xffe14d), rgb(0xff9e9e)},
              black,
              white,
              black,
              rgb(0x7dffb8),
              rgb(0xffb84d),
              Color{}};
    default:
      return {Palette{},
              rgb(0xf1efea),
              rgb(0xdedad2),
              white,
              rgb(0x1b7f4d),
              rgb(0xa86b00),
              rgb(0x2b2416).faded(0.1F)};
  }
}

}  // namespace parlor::ui
