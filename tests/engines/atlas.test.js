// Gives Tabard's atlases to Phaser's and PixiJS's own parsers, and draws each frame from what they make of them.
// Run by "./dev engines", which sets TABARD_CLI and TABARD_SAMPLE.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import Module, { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import test from 'node:test';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'atlas-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));
const cli = (...words) => execFileSync(process.env.TABARD_CLI, words, { cwd: folder, stdio: 'pipe' });
const read = (name) => fs.readFileSync(path.join(folder, name));
const sample = process.env.TABARD_SAMPLE;
const info = JSON.parse(cli('info', sample, '--json'));

function pixelsOf(file, ...options) {
    cli('render', file, ...options, '-o', 'pixels.raw');
    return new Uint32Array(new Uint8Array(read('pixels.raw')).buffer).map((pixel) => (pixel >>> 24 ? pixel : 0));
}

const sizeOf = (image) => JSON.parse(cli('info', image, '--json'));

function assertFrame(number, image, cut, offset) {
    const [page, pitch] = [pixelsOf(image), sizeOf(image).width];
    const drawn = new Uint32Array(info.width * info.height);
    for (let y = 0; y < cut.height; ++y) {
        const start = (cut.y + y) * pitch + cut.x;
        drawn.set(page.subarray(start, start + cut.width), (offset.y + y) * info.width + offset.x);
    }
    assert.deepEqual(drawn, pixelsOf(sample, '--frame', String(number)), `frame ${number}`);
}

// Phaser looks at the browser as it loads, and its parsers need nothing that it finds there.
const require = createRequire(import.meta.url);
const phaser = (name) => require(path.resolve('node_modules/phaser/src', name));
const load = Module._load;
Module._load = (name, ...rest) => (/CanvasPool|\/device/.test(name) ? {} : load(name, ...rest));
globalThis.navigator ??= { userAgent: '' };
const pixi = await import('pixi.js');

for (const options of [[], ['--extrude', '2', '--power-of-two'], ['--page', '64']]) {
    test(`Phaser ${options.join(' ')}`, () => {
        cli('convert', sample, '--to', 'phaser', ...options, '-o', 'p.png');
        const json = JSON.parse(read('p.json'));
        assert.equal(Boolean(json.textures), options.includes('--page'));
        const images = (json.textures ?? [json.meta]).map((page) => page.image);
        const frames = {};
        const Frame = phaser('textures/Frame');
        const texture = {
            customData: {},
            source: images.map(sizeOf),
            add: (name, ...place) => (frames[name] = new Frame(texture, name, ...place)),
        };
        const parse = phaser(`textures/parsers/${json.textures ? 'JSONArray' : 'JSONHash'}`);
        images.forEach((_, page) => parse(texture, page, json.textures?.[page] ?? json));

        const manager = { game: { cache: { json: { get: () => json } } }, create: (config) => config };
        const animations = phaser('animations/AnimationManager').prototype.createFromAseprite.call(manager, 'p');
        assert.deepEqual(animations.map((each) => each.key), info.tags.map((tag) => tag.name));
        const steps = animations.flatMap((each) => each.frames);
        assert.deepEqual(steps.map((step) => step.duration), info.durations);
        steps.forEach((step, number) => {
            const frame = frames[step.frame];
            const cut = { x: frame.cutX, y: frame.cutY, width: frame.cutWidth, height: frame.cutHeight };
            assertFrame(number, images[frame.sourceIndex], cut, frame);
        });
    });

    test(`PixiJS ${options.join(' ')}`, async () => {
        cli('convert', sample, '--to', 'pixi', ...options, '-o', 'x.png');
        const first = JSON.parse(read('x.json'));
        const textures = {};
        for (const json of [first, ...(first.meta.related_multi_packs ?? []).map((name) => JSON.parse(read(name)))]) {
            const { width, height } = sizeOf(json.meta.image);
            const source = new pixi.TextureSource({ width, height, label: json.meta.image });
            Object.assign(textures, await new pixi.Spritesheet(new pixi.Texture({ source }), json).parse());
        }
        const keys = info.tags.flatMap((tag) => first.animations[tag.name]);
        assert.equal(keys.length, info.frames);
        keys.forEach((key, number) => {
            const { source, frame, trim } = textures[key];
            assertFrame(number, source.label, frame, trim ?? { x: 0, y: 0 });
        });
    });
}
