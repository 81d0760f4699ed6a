-- The aquarium on LÖVE's fastest path: one atlas, one SpriteBatch, no vsync.
-- Run: love tests/bench/love FRAMES WINDOW_W WINDOW_H COUNT SIZE_FACTOR SPRITE_DIR
local state = 0ULL
local function unit()
    state = (state * 134775813 + 1) % 4294967296ULL
    return tonumber(state) / 4294967296
end
local function below(n) return math.floor(unit() * n) end

local function load_atlas(dir)
    local atlas, quads = love.image.newImageData(512, 128), {}
    for kind = 1, 4 do
        local bytes = assert(io.open(dir .. "/fish" .. kind .. ".bmp", "rb")):read("*a")
        local image = love.image.newImageData(love.filesystem.newFileData(bytes, "fish.bmp"))
        local kr, kg, kb = image:getPixel(0, 0)
        image:mapPixel(function(_, _, r, g, b) return r, g, b, (r == kr and g == kg and b == kb) and 0 or 1 end)
        atlas:paste(image, (kind - 1) * 128, 0, 0, 0, 128, 128)
        quads[kind] = love.graphics.newQuad((kind - 1) * 128, 0, 128, 128, 512, 128)
    end
    local texture = love.graphics.newImage(atlas)
    texture:setFilter("nearest")
    return texture, quads
end

function love.run()
    local frames, w, h, count, size = tonumber(arg[2]), tonumber(arg[3]), tonumber(arg[4]), tonumber(arg[5]), tonumber(arg[6])
    love.window.setMode(w, h, { vsync = 0 })
    local texture, quads = load_atlas(arg[7])
    local batch, school = love.graphics.newSpriteBatch(texture, count, "stream"), {}
    for i = 1, count do
        school[i] = { quad = quads[below(4) + 1], x = unit() - 0.5, y = (below(60) - 30) / 100,
                      step = (unit() - 0.5) / 10, scale = (below(60) + 40) / 100 * size }
    end
    local start = love.timer.getTime()
    for _ = 1, frames do
        love.event.pump()
        batch:clear()
        for _, f in ipairs(school) do
            f.x = f.x + f.step
            if f.x * f.step > 0 and math.abs(f.x) > 1.5 then f.step = -f.step end
            local left, wide = (f.x + 0.5) * w / 2, f.scale * w / 2
            if f.step < 0 then left, wide = left + wide, -wide end
            batch:add(f.quad, left, (1.5 - f.y - f.scale) * h / 2, 0, wide / 128, f.scale * h / 256)
        end
        love.graphics.clear(16 / 255, 48 / 255, 96 / 255)
        love.graphics.draw(batch)
        love.graphics.present()
    end
    love.graphics.newCanvas(1, 1):newImageData() -- reading one pixel waits for a GPU to finish
    local milliseconds = (love.timer.getTime() - start) * 1000
    print(("%.4f ms/frame on %s"):format(milliseconds / frames, select(4, love.graphics.getRendererInfo())))
    return function() return 0 end
end
