import { LOADS, type LoadId } from './loads/index.js';
import type { Settings } from './loads/load.js';

const SLIDERS = ['enemies', 'projectiles', 'triggers'] as const;

/** The form. The slider for enemies is logarithmic: its value is a power of ten. */
export class Controls {
  readonly #form: HTMLFormElement;

  constructor(form: HTMLFormElement, onChange: () => void) {
    this.#form = form;
    const loads = form.querySelector('#load')!;
    loads.addEventListener('input', () => this.#show());
    loads.addEventListener('change', onChange);
    this.#show();
  }

  get loadId(): LoadId {
    return this.#field('kind').value as LoadId;
  }

  get settings(): Settings {
    const enemies = Number((10 ** this.#field('enemies').valueAsNumber).toPrecision(2));
    return {
      enemies: Math.min(enemies, LOADS[this.loadId].maxEnemies),
      projectiles: this.#field('projectiles').valueAsNumber,
      triggers: this.#hasTriggers ? this.#field('triggers').valueAsNumber : 0,
    };
  }

  setEnemies(enemies: number): void {
    this.#field('enemies').valueAsNumber = Math.log10(enemies);
    this.#show();
  }

  get #hasTriggers(): boolean {
    return this.loadId === 'run' || this.loadId === 'units';
  }

  #show(): void {
    const { settings } = this;
    this.#field('triggers').disabled = !this.#hasTriggers;
    this.#field('instanced').disabled = this.loadId !== 'units';
    for (const name of SLIDERS) {
      const slider = this.#field(name);
      slider.ariaValueText = slider.labels![0]!.querySelector('b')!.textContent = settings[name].toLocaleString('en');
    }
  }

  #field(name: string): HTMLInputElement {
    return this.#form.elements.namedItem(name) as HTMLInputElement;
  }
}
