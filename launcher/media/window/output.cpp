// Carries pixels to the screen, through the window's surface or through a texture.
#include "media/window/output.hpp"

#include <vector>

namespace parlor::media {
namespace {

SDL_Rect sdl_rect(Region region) {
  return {region.left, region.top, region.width(), region.height()};
}

class SurfaceOutput final : public Output {
 public:
  explicit SurfaceOutput(SDL_Window* window) : window_(window) {}

  Region bounds() const override {
    Region size;
    SDL_GetWindowSize(window_, &size.right, &size.bottom);
    return size;
  }

  Pixels acquire() override {
    const SDL_Surface* surface = SDL_GetWindowSurface(window_);
    if (surface == nullptr) throw sdl_error("cannot draw on the window");
    return {static_cast<Pixel*>(surface->pixels), surface->w, surface->h, surface->pitch / 4};
  }

  void show(std::span<const Region> changed) override {
    std::vector<SDL_Rect> rects;
    for (const Region region : changed) rects.push_back(sdl_rect(region));
    // Fails only when the window has just been resized, and then another frame follows.
    SDL_UpdateWindowSurfaceRects(window_, rects.data(), static_cast<int>(rects.size()));
  }

 private:
  SDL_Window* window_;
};

class TextureOutput final : public Output {
 public:
  explicit TextureOutput(SDL_Window* window) : renderer_(SDL_CreateRenderer(window, -1, 0)) {
    if (!renderer_) throw sdl_error("cannot draw on the window");
  }

  Region bounds() const override {
    Region size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.right, &size.bottom);
    return size;
  }

  Pixels acquire() override {
    if (const Region size = bounds(); size != picture_.pixels().bounds()) {
      texture_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                       SDL_TEXTUREACCESS_STATIC, size.width(), size.height()));
      if (!texture_) throw sdl_error("cannot draw on the window");
      picture_ = Picture(size.width(), size.height());
    }
    return picture_.pixels();
  }

  void show(std::span<const Region> changed) override {
    for (const Region region : changed) {
      const SDL_Rect rect = sdl_rect(region);
      SDL_UpdateTexture(texture_.get(), &rect, picture_.row(region.top) + region.left,
                        picture_.width() * 4);
    }
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());
  }

 private:
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  Owned<SDL_Texture, SDL_DestroyTexture> texture_;
  Picture picture_;
};

}  // namespace

std::unique_ptr<Output> surface_output(SDL_Window* window) {
  return std::make_unique<SurfaceOutput>(window);
}
std::unique_ptr<Output> texture_output(SDL_Window* window) {
  return std::make_unique<TextureOutput>(window);
}

}  // namespace parlor::media
