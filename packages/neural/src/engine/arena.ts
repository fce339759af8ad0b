import { Random } from "@causal/core/runtime";
import { type Address, reserve, workspaceBytes } from "@causal/kernels";
import type { Activation } from "../model/layers.js";
import {
  paddedLength,
  panelLength,
  roundUp,
  type Shape,
  strideOf,
  TILE_ROWS,
} from "../model/product.js";

/** A matrix at the same place in the arena's `values` and `gradients`. Its padding has no gradient. */
export interface Tensor {
  readonly at: number;
  readonly rows: number;
  readonly width: number;
  readonly stride: number;
  /** True if it depends on a layer that is being trained, so that its gradient is wanted. */
  readonly learns: boolean;
  /** True if about half of it is 0. */
  readonly isSparse?: boolean;
}

/** A layer, at the same place in each plane of the arena's `parameters`. */
export interface Dense extends Shape {
  readonly at: number;
  readonly activation?: Activation;
  /** Multiplies the weight decay. */
  readonly decay: number;
}

/** The planes of parameters, in the order that the Adam kernel takes them. */
export const PLANES = { weights: 0, gradients: 1, first: 2, second: 3, average: 4 } as const;

const PLANE_COUNT = Object.keys(PLANES).length;

/** The memory of one network. Its layers and tensors are declared, and then it is opened. */
export class Arena {
  readonly layers: Dense[] = [];
  planeLength: number = 0;
  /** Roughly the multiplications in one pass of every tape. */
  work: number = 0;
  /** The source of dropout and of noise. */
  random: Random = new Random(0, "arena");
  /** What penalties are multiplied by. The training loop sets it. */
  penaltyScale: number = 1;
  values: Float32Array = new Float32Array();
  gradients: Float32Array = new Float32Array();
  parameters: Float32Array = new Float32Array();
  panel: Address = 0;
  private length: number = 0;
  private scratchLength: number = 0;

  layer(inputs: number, outputs: number, activation?: Activation, decay: number = 1): Dense {
    const layer = { at: this.planeLength, inputs, outputs, activation, decay };
    this.planeLength += paddedLength(layer);
    this.layers.push(layer);
    return layer;
  }

  tensor(rows: number, width: number, learns: boolean = false): Tensor {
    const tensor = { at: this.length, rows, width, stride: strideOf(width), learns };
    this.length += roundUp(rows, TILE_ROWS) * tensor.stride;
    this.needScratch(panelLength(Math.max(rows, tensor.stride)));
    return tensor;
  }

  /** Makes room for so many values at `panel`. */
  needScratch(length: number): void {
    this.scratchLength = Math.max(this.scratchLength, length);
  }

  bytes(): number {
    return workspaceBytes(this.plan());
  }

  /** Takes the thread's workspace, and clears it. */
  open(): void {
    const { values, gradients, parameters, panel } = reserve(this.plan());
    this.values = values.fill(0);
    this.gradients = gradients.fill(0);
    this.parameters = parameters.fill(0);
    this.panel = panel.byteOffset;
  }

  valuesOf({ at }: Tensor): Address {
    return this.values.byteOffset + 4 * at;
  }

  gradientsOf({ at }: Tensor): Address {
    return this.gradients.byteOffset + 4 * at;
  }

  addressOf({ at }: Dense, plane: number): Address {
    return this.parameters.byteOffset + 4 * (plane * this.planeLength + at);
  }

  plane(plane: number): Float32Array {
    return this.parameters.subarray(plane * this.planeLength, (plane + 1) * this.planeLength);
  }

  private plan(): Record<
    "values" | "gradients" | "parameters" | "panel",
    readonly [Float32ArrayConstructor, number]
  > {
    return {
      values: [Float32Array, this.length],
      gradients: [Float32Array, this.length],
      parameters: [Float32Array, PLANE_COUNT * this.planeLength],
      panel: [Float32Array, this.scratchLength],
    };
  }
}
